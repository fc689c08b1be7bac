"""A menu as data: its rows, where they lie, and how keys, pads and fingers work them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from components.seats import Rect, Touch
from game.interface.screens.cards import MARGIN, Card, Spot, arranged, on_screen, room_beside

INPUT_DELAY = 0.6
ROW_HEIGHT = 0.09
AXES_HEIGHT = 0.3
ENTRY_HEIGHT = 0.075
GAP = 0.008
PADDING = 0.02
_LINE_HEIGHT = 0.055
#: With less width than this to spare, the help goes above the rows, which are then no larger than these.
_LEAST_BESIDE = 0.42
_HEIGHT_UNDER_HELP = 0.58
_SCALE_UNDER_HELP = 0.6


@dataclass(frozen=True)
class Row:
    label: str
    activate: Callable[[], None] | None = field(default=None, compare=False)
    #: Takes -1 or 1. A row that has this shows arrows around its value.
    adjust: Callable[[int], None] | None = field(default=None, compare=False)
    value: str = ""
    #: How full a slider is, from 0 to 1.
    level: float | None = None
    detail: str = ""
    alert: bool = False
    centred: bool = False
    #: Shown as out of reach. `activate` is still called, and may say why.
    locked: bool = False
    #: Shown at its right end. None is an empty socket.
    medals: tuple[str | None, ...] = ()
    #: The name of its picture, for a tile on the title screen.
    picture: str = ""


class AxisLevel(NamedTuple):
    position: float
    in_use: bool


class AxisDisplay(NamedTuple):
    """What a flight stick is doing now. Positions run from -1 to 1."""

    #: By role. One that has no axis is left out.
    positions: dict[str, float]
    #: Each device's name and axes.
    devices: tuple[tuple[str, tuple[AxisLevel, ...]], ...]
    #: The role that the player is asked to move, the end to finish at, and whether that is done.
    asked: str = ""
    ends_high: bool = True
    answered: bool = False


class Target(NamedTuple):
    """Something to touch: a part of a row, or a button in the heading or on the card, whose `row` is None."""

    rect: Rect
    command: str
    row: int | None = None


class Layout(NamedTuple):
    panel: Rect
    heading: Rect
    rows: dict[int, Rect]
    targets: list[Target]
    scale: float
    card: Rect | None = None
    help: Rect | None = None


@dataclass
class Menu:
    title: str
    #: Asked for every frame, so that the rows always show the present values.
    rows: Callable[[], Sequence[Row]]
    back: Callable[[], None] | None = None
    lines: tuple[str, ...] = ()
    #: Controls, listed beside the menu, or above it on a narrow screen.
    help: Callable[[], Sequence[tuple[str, str]]] | None = None
    #: At the left, leaving the scene in view.
    aside: bool = False
    #: A picture beside the rows, and the parts of it that can be touched.
    card: Callable[[], Card | None] = lambda: None
    spots: tuple[Spot, ...] = ()
    #: A live picture above the rows. While it shows, a flight stick's axes do not work the menu.
    axes: Callable[[], AxisDisplay] | None = None
    width: float = 0.8
    #: This many of the last rows share one line.
    footer: int = 1
    #: If set, the next key or button goes here in place of working the menu.
    capture: Callable[[str], None] | None = None
    #: What has been typed on a keypad.
    entry: str = ""
    focus: int = 0
    #: While above 0 nothing is accepted, and each try starts the wait again: the player may still be firing.
    input_delay: float = 0
    #: The seconds for which it has been in front.
    age: float = 0
    _touched: Target | None = None

    def layout(self, aspect: float, ui_scale: float) -> Layout:
        rows = self.rows()
        self.focus = min(self.focus, max(len(rows) - 1, 0))
        card = self.card()
        width, most_height, scale = room_beside(card, self.width, aspect, ui_scale)
        help_above = self.help is not None and aspect - width < _LEAST_BESIDE
        if help_above:
            width = aspect - 2 * MARGIN
            most_height = _HEIGHT_UNDER_HELP
            scale = min(scale, _SCALE_UNDER_HELP)
        row_height = ROW_HEIGHT * scale
        gap = GAP * scale
        padding = PADDING * scale
        picture = bool(self.axes) * (AXES_HEIGHT + GAP)
        above = padding + row_height + gap + (len(self.lines) * _LINE_HEIGHT + picture) * scale
        heights = [row_height] * len(rows)
        beside = range(len(rows) - self.footer + 1, len(rows))
        heights[beside.start :] = [-gap] * len(beside)
        pages = _pages([height + gap for height in heights], most_height - above - padding + gap)
        height = above + max(sum(heights[at] + gap for at in page) for page in pages) - gap + padding
        left = (aspect - width) / 2
        if self.aside or self.help:
            left = max(min(0.07 * aspect, left), MARGIN) if aspect > 1.5 else MARGIN
        panel = Rect(left, 1 - MARGIN - height if help_above else (1 - height) / 2, width, height)
        card_place = None
        if card:
            panel, card_place = arranged(card, panel, aspect, scale, self.aside)
        heading = Rect(panel.left + padding, panel.top + padding, width - 2 * padding, row_height)
        placed = {}
        top = panel.top + above
        for at in next((page for page in pages if self.focus in page), pages[0]):
            placed[at] = Rect(heading.left, top, heading.width, heights[at])
            top += heights[at] + gap
        if beside and beside[0] in placed:
            line = placed[beside[0] - 1]
            share = (heading.width + gap) / self.footer
            for place, at in enumerate((beside[0] - 1, *beside)):
                placed[at] = line._replace(left=line.left + place * share, width=share - gap)
        targets = self._heading_targets(heading, row_height, gap, pages)
        for at, rect in placed.items():
            targets += _row_targets(rows[at], at, rect)
        if card and card_place:
            targets += [Target(on_screen(spot.rect, card, card_place), spot.command) for spot in self.spots]
        help_place = _room_for_help(panel, aspect, help_above) if self.help else None
        return Layout(panel, heading, placed, targets, scale, card_place, help_place)

    def update(self, seconds: float) -> None:
        """Once a frame, while it is the menu in front."""
        self.input_delay -= seconds
        self.age += seconds

    def type(self, letter: str) -> None:
        """A typed letter, which only a keypad has a use for."""

    def command(self, command: str) -> None:
        """One of `up`, `down`, `left`, `right`, `accept`, `back` and `page N`."""
        rows = self.rows()
        if command == "accept" and self.input_delay > 0:
            self.input_delay = INPUT_DELAY
        elif command == "back":
            if self.back:
                self.back()
        elif command.startswith("page "):
            self.focus = int(command.removeprefix("page "))
        elif rows and (command in ("up", "down") or (command != "accept" and self._in_footer(len(rows)))):
            self.focus = (self.focus + (1 if command in ("down", "right") else -1)) % len(rows)
        elif rows:
            row = rows[min(self.focus, len(rows) - 1)]
            if command == "accept" and row.activate:
                row.activate()
            elif row.adjust and (command != "accept" or row.level is None):
                row.adjust(-1 if command == "left" else 1)

    def touch(self, touch: Touch, aspect: float, ui_scale: float) -> bool:
        """A target is worked by lifting the finger where it came down. True if one was."""
        targets = self.layout(aspect, ui_scale).targets
        target = next((target for target in targets if target.rect.contains(touch.x * aspect, touch.y)), None)
        if target and target.row is not None:
            self.focus = target.row
        worked = touch.phase == "up" and target is not None and target == self._touched
        if touch.phase != "move":
            self._touched = target if touch.phase == "down" else None
        if worked and target:
            self.command(target.command)
        return worked

    def _in_footer(self, rows: int) -> bool:
        return self.footer > 1 and self.focus >= rows - self.footer

    def _heading_targets(
        self, heading: Rect, size: float, gap: float, pages: list[list[int]]
    ) -> list[Target]:
        targets = [Target(Rect(heading.left, heading.top, size, size), "back")] if self.back else []
        if len(pages) > 1:
            following = (next(at for at, page in enumerate(pages) if self.focus in page) + 1) % len(pages)
            targets.append(self._page_target(heading, size, gap, pages[following][0]))
        return targets

    def _page_target(self, heading: Rect, size: float, gap: float, first_row: int) -> Target:
        width = size * 1.7 + gap
        corner = Rect(heading.left + heading.width - width, heading.top + heading.height - size, width, size)
        return Target(corner, f"page {first_row}")


def _room_for_help(panel: Rect, aspect: float, above: bool) -> Rect:
    if above:
        return Rect(panel.left, MARGIN, panel.width, panel.top - 2 * MARGIN)
    left = panel.left + panel.width + 0.02
    return Rect(left, MARGIN, aspect - left - MARGIN, 1 - 2 * MARGIN)


def _pages(heights: list[float], room: float) -> list[list[int]]:
    pages: list[list[int]] = [[]]
    for at, height in enumerate(heights):
        if pages[-1] and sum(heights[on] for on in pages[-1]) + height > room + 1e-9:
            pages.append([])
        pages[-1].append(at)
    return pages


def _row_targets(row: Row, at: int, rect: Rect) -> list[Target]:
    whole = Target(rect, "accept", at)
    if not row.adjust:
        return [whole]
    size = rect.height
    right = rect.left + rect.width
    less = Rect(right - size * 4.1, rect.top, size, size)
    more = Rect(right - size, rect.top, size, size)
    return [Target(less, "left", at), Target(more, "right", at), whole]


def choice_row(
    label: str, offered: Sequence[tuple[Any, str]], value: Any, pick: Callable[[Any], None]
) -> Row:
    """A value that is not on offer lies between the last and the first."""
    values = [offer for offer, _ in offered]
    if value in values:
        at = values.index(value)
        return Row(label, adjust=lambda step: pick(values[(at + step) % len(values)]), value=offered[at][1])
    shown = f"{value:g}" if isinstance(value, float) else "Custom"
    return Row(label, adjust=lambda step: pick(values[0 if step > 0 else -1]), value=shown)
