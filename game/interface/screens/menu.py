"""A menu as data: its rows, and how keys, pads and fingers work them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from components.seats import Rect, Touch
from components.space import clamp
from game.interface.screens.cards import Card, Spot, on_screen
from game.interface.screens.layout import Contents, Layout, Target, adjuster_of, lay_out

INPUT_DELAY = 0.6
#: A finger that has gone this far up or down turns the page, in screen heights.
_SWIPE = 0.12
_HOLD_SECONDS = 1


@dataclass(frozen=True)
class Row:
    label: str
    activate: Callable[[], None] | None = field(default=None, compare=False)
    #: Takes -1 or 1. A row that has this shows arrows around its value.
    adjust: Callable[[int], None] | None = field(default=None, compare=False)
    value: str = ""
    #: How full a slider is, from 0 to 1.
    level: float | None = None
    #: Takes the level that a slider has been dragged to.
    slide: Callable[[float], None] | None = field(default=None, compare=False)
    detail: str = ""
    alert: bool = False
    #: True for the row that the restart key chooses.
    restarts: bool = False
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
    #: True where a choice may bring more rows. It then begins at the top, with room for them.
    grows: bool = False
    #: A picture beside the rows, and the parts of it that can be touched.
    card: Callable[[], Card | None] = lambda: None
    spots: tuple[Spot, ...] = ()
    #: True where the card tells of the row in focus, so that a first tap on a row only shows its card.
    previews: bool = False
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
    _touched_y: float | None = None
    #: The interface's size as a value was last changed by pointer, and the age until which it holds.
    _held_size: tuple[float, float] = (1, -1)

    def layout(self, aspect: float, ui_scale: float) -> Layout:
        """In a pause, a large interface gives up some of its size if that keeps Leave on the first page."""
        ui_scale = self._steady(ui_scale)
        wanted = self._layout(aspect, ui_scale)
        if len(wanted.pages) == 1 or not self.help:
            return wanted
        smaller = (self._layout(aspect, tenths / 10) for tenths in range(math.ceil(ui_scale * 10) - 1, 9, -1))
        return next((layout for layout in smaller if len(layout.pages) == 1), wanted)

    def _steady(self, ui_scale: float) -> float:
        """The row for the interface's size must not move from under the pointer that is working it."""
        held, until = self._held_size
        return held if self.age < until else ui_scale

    def _layout(self, aspect: float, ui_scale: float) -> Layout:
        rows = self.rows()
        self.focus = min(self.focus, max(len(rows) - 1, 0))
        card = self.card()
        contents = Contents(
            rows=len(rows),
            footer=self.footer,
            lines=len(self.lines),
            width=self.width,
            card=card,
            has_axes=self.axes is not None,
            has_help=self.help is not None,
            aside=self.aside,
            grows=self.grows,
        )
        layout = lay_out(contents, self.focus, aspect, ui_scale)
        targets = [Target(layout.heading._replace(width=layout.heading.height), "back")] if self.back else []
        targets += layout.targets
        for at, rect in layout.rows.items():
            targets += _row_targets(rows[at], at, rect)
        if card and layout.card:
            targets += [Target(on_screen(spot.rect, card, layout.card), spot.command) for spot in self.spots]
        return layout._replace(targets=targets)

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

    def restarting_row(self) -> int | None:
        return next((at for at, row in enumerate(self.rows()) if row.restarts), None)

    def touch(self, touch: Touch, aspect: float, ui_scale: float) -> bool:
        """A target is worked by lifting the finger where it came down. True if one was, or a page turned."""
        layout = self.layout(aspect, ui_scale)
        x = touch.x * aspect
        target = next((target for target in layout.targets if target.rect.contains(x, touch.y)), None)
        if touch.phase == "down":
            only_shows = self.previews and target is not None and target.row not in (None, self.focus)
            self._touched = None if only_shows else target
            self._touched_y = touch.y
        touched = self._touched
        touched_y = self._touched_y
        if touch.phase in ("up", "cancel"):
            self._touched = self._touched_y = None
        if touched and touched.command in ("left", "right", "slide"):
            self._held_size = (self._steady(ui_scale), self.age + _HOLD_SECONDS)
        if touched and touched.command == "slide":
            self._slide(touched, x)
            return touch.phase == "up"
        if target and target.row is not None:
            self.focus = target.row
        if touch.phase != "up" or touched_y is None:
            return False
        if abs(touch.y - touched_y) > _SWIPE and len(layout.pages) > 1:
            page = layout.page + (1 if touch.y < touched_y else -1)
            self.focus = layout.pages[page % len(layout.pages)]
            return True
        if target and target == touched:
            self.command(target.command)
            return True
        return False

    def _slide(self, track: Target, x: float) -> None:
        assert track.row is not None
        self.focus = track.row
        if slide := self.rows()[track.row].slide:
            slide(clamp((x - track.rect.left) / track.rect.width, 0, 1))

    def _in_footer(self, rows: int) -> bool:
        return self.footer > 1 and self.focus >= rows - self.footer


def _row_targets(row: Row, at: int, rect: Rect) -> list[Target]:
    whole = Target(rect, "accept", at)
    if not row.adjust:
        return [whole]
    less, track, more = adjuster_of(rect)
    sliding = [Target(track, "slide", at)] if row.slide else []
    return [Target(less, "left", at), Target(more, "right", at), *sliding, whole]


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
