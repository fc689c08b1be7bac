"""Where the parts of a menu lie on the screen, in screen heights from the top left."""

from collections.abc import Sequence
from typing import NamedTuple

from components.seats import Rect
from game.interface.screens.cards import MARGIN, Card, arranged, room_beside

ROW_HEIGHT = 0.09
LINE_HEIGHT = 0.055
AXES_HEIGHT = 0.3
ENTRY_HEIGHT = 0.075
GAP = 0.008
PADDING = 0.02
#: With less width than this to spare, the help goes above the rows, which are then no larger than these.
_LEAST_BESIDE = 0.42
_HEIGHT_UNDER_HELP = 0.58
_SCALE_UNDER_HELP = 0.6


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
    #: The first row of each page, and the number of the page that is shown.
    pages: tuple[int, ...] = (0,)
    page: int = 0


class Contents(NamedTuple):
    """As much of a menu as decides its layout. The fields are those of `Menu`, counted."""

    rows: int
    footer: int
    lines: int
    width: float
    card: Card | None
    has_axes: bool
    has_help: bool
    aside: bool
    grows: bool


class Adjuster(NamedTuple):
    """The right end of a row that has a value to change."""

    less: Rect
    track: Rect
    more: Rect


def adjuster_of(row: Rect) -> Adjuster:
    size = row.height
    right = row.left + row.width
    less = Rect(right - size * 4.1, row.top, size, size)
    more = Rect(right - size, row.top, size, size)
    return Adjuster(less, Rect(less.left + size, row.top, more.left - less.left - size, size), more)


def lay_out(contents: Contents, focus: int, aspect: float, ui_scale: float) -> Layout:
    """The page that has the row in focus. Its only target is the button that turns the page."""
    width, most_height, scale = room_beside(contents.card, contents.width, aspect, ui_scale)
    help_above = contents.has_help and aspect - width < _LEAST_BESIDE
    if help_above:
        width = aspect - 2 * MARGIN
        most_height = _HEIGHT_UNDER_HELP
        scale = min(scale, _SCALE_UNDER_HELP)
    row_height = ROW_HEIGHT * scale
    gap = GAP * scale
    padding = PADDING * scale
    step = row_height + gap
    above = padding + step + (contents.lines * LINE_HEIGHT + contents.has_axes * (AXES_HEIGHT + GAP)) * scale

    lines = _lines(contents.rows, contents.footer)
    per_page = max(int((most_height - above - padding + gap) / step + 1e-9), 1)
    pages = [lines[first : first + per_page] for first in range(0, len(lines), per_page)] or [[]]
    shown = next((number for number, page in enumerate(pages) if any(focus in line for line in page)), 0)

    def height_of(count: int) -> float:
        return above + count * step - gap + padding

    # It is placed for its tallest page, so that no row moves when another comes or goes.
    height = height_of(per_page if contents.grows else len(pages[0]))
    left = (aspect - width) / 2
    if contents.aside or contents.has_help:
        left = max(min(0.07 * aspect, left), MARGIN) if aspect > 1.5 else MARGIN
    panel = Rect(left, 1 - MARGIN - height if help_above else (1 - height) / 2, width, height)
    card = None
    if contents.card:
        panel, card = arranged(contents.card, panel, aspect, scale, contents.aside)
    panel = panel._replace(height=height_of(len(pages[shown])))
    heading = Rect(panel.left + padding, panel.top + padding, width - 2 * padding, row_height)

    rows: dict[int, Rect] = {}
    for number, line in enumerate(pages[shown]):
        rows |= side_by_side(line, heading._replace(top=panel.top + above + number * step), gap)
    firsts = tuple(page[0][0] if page else 0 for page in pages)
    targets = page_targets(heading, row_height, gap, firsts, shown)
    help_place = _room_for_help(panel, aspect, help_above) if contents.has_help else None
    return Layout(panel, heading, rows, targets, scale, card, help_place, firsts, shown)


def side_by_side(rows: range, line: Rect, gap: float) -> dict[int, Rect]:
    """Equal shares of one line."""
    share = (line.width + gap) / len(rows)
    return {
        at: line._replace(left=line.left + place * share, width=share - gap) for place, at in enumerate(rows)
    }


def page_targets(heading: Rect, size: float, gap: float, pages: Sequence[int], shown: int) -> list[Target]:
    """The button that turns to the next page, if there is one. `pages` has the first row of each."""
    if len(pages) < 2:
        return []
    width = size * 1.7 + gap
    corner = Rect(heading.left + heading.width - width, heading.top + heading.height - size, width, size)
    return [Target(corner, f"page {pages[(shown + 1) % len(pages)]}")]


def _lines(rows: int, footer: int) -> list[range]:
    """The rows on each line."""
    alone = max(rows - footer, 0)
    return [range(at, at + 1) for at in range(alone)] + ([range(alone, rows)] if rows else [])


def _room_for_help(panel: Rect, aspect: float, above: bool) -> Rect:
    if above:
        return Rect(panel.left, MARGIN, panel.width, panel.top - 2 * MARGIN)
    left = panel.left + panel.width + 0.02
    return Rect(left, MARGIN, aspect - left - MARGIN, 1 - 2 * MARGIN)
