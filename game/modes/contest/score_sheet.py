"""The score sheet: each figure's mark and reasons, with the shape that was flown over the ideal one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from components.contest import MAIN_AXIS
from components.judging import Mark
from components.seats import Rect
from components.sequences import Custom, SequenceFigure, Turn
from components.space import Triple, Vector, heading_vector, orientation_of
from game.features.contest.marks import reasons_for
from game.features.contest.panels import mark_colour
from game.features.sequences.drawing import draw_path, draw_symbol, menu_symbol
from game.features.sequences.fitting import dashes, fitted
from game.features.sequences.library import NamedSequence
from game.features.sequences.roll_symbols import Stroke
from game.features.sequences.symbols import flattened
from game.interface.screens.cards import Spot
from game.interface.screens.menu import Menu, Row
from game.interface.screens.services import AppServices
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.cards import draw_card

_SIZE = (1.05, 0.82)
_PLOT = Rect(0.025, 0.1, 0.52, 0.53)
_DUE = Rect(0.045, 0.15, 0.12, 0.12)
#: The column of reasons, and the strip of all the marks.
_LEFT = 0.57
_RIGHT = 1.02
_MOST_REASONS = 8
_STRIP = Rect(0.025, 0.68, 1, 0.115)
_IN_STRIP = 9


@dataclass(frozen=True)
class SheetCard:
    figures: tuple[SequenceFigure, ...]
    marks: tuple[Mark, ...]
    #: The index of the mark that is shown.
    at: int
    units: str
    size = _SIZE

    @property
    def cells(self) -> dict[int, Rect]:
        """Of the strip, by the index of the mark."""
        count = min(len(self.marks), _IN_STRIP)
        first = max(min(self.at - count // 2, len(self.marks) - count), 0)
        width = _STRIP.width / _IN_STRIP
        left = _STRIP.centre[0] - count * width / 2
        return {first + at: _STRIP._replace(left=left + at * width, width=width) for at in range(count)}


class _Sheet(Menu):
    def __init__(
        self, app: AppServices, card: SheetCard, choices: Sequence[tuple[str, Callable[[Mark], None]]]
    ) -> None:
        super().__init__("Score sheet", self._rows, app.back, card=lambda: self._card, aside=True, width=0.6)
        self._choices = choices
        self._card = card
        self._show(card.at)

    def command(self, command: str) -> None:
        if command.startswith("mark "):
            self._show(int(command.removeprefix("mark ")))
        else:
            super().command(command)

    def _show(self, at: int) -> None:
        card = self._card
        self._card = SheetCard(card.figures, card.marks, at % len(card.marks), card.units)
        self.spots = tuple(Spot(cell, f"mark {index}") for index, cell in self._card.cells.items())

    def _rows(self) -> list[Row]:
        at = self._card.at
        marks = self._card.marks
        is_practice = len(marks) > 1 and len({mark.figure for mark in marks}) == 1
        turning = Row(
            "Try" if is_practice else "Figure",
            adjust=lambda step: self._show(at + step),
            value=f"{at + 1} of {len(marks)}",
        )
        return [turning, *(Row(label, partial(choice, marks[at])) for label, choice in self._choices)]


def sheet_menu(
    app: AppServices,
    sequence: NamedSequence,
    marks: Sequence[Mark],
    choices: Sequence[tuple[str, Callable[[Mark], None]]],
) -> Menu:
    """It opens at the first mark; or in practice, at the last try."""
    is_practice = len(marks) > 1 and marks[0].figure == marks[-1].figure
    card = SheetCard(sequence.figures, tuple(marks), len(marks) - 1 if is_practice else 0, app.settings.units)
    return _Sheet(app, card, choices)


@draw_card.register
def _draw_sheet(card: SheetCard, canvas: Canvas) -> None:
    mark = card.marks[card.at]
    figure = card.figures[mark.figure]
    canvas.text(f"{mark.figure + 1}: {figure.name}", 0.035, 0.052, 0.044, room=0.72)
    canvas.text(f"OLAN {figure.olan}", _RIGHT, 0.052, 0.034, theme.MUTED, "right", 0.24)
    _draw_shapes(canvas, mark, figure)
    canvas.text(f"{mark.value:.1f}", _LEFT, 0.15, 0.1, mark_colour(mark))
    canvas.text(f"times K {figure.k}", _RIGHT, 0.128, 0.028, theme.MUTED, "right")
    canvas.text(f"{mark.value * figure.k:g} points", _RIGHT, 0.172, 0.036, align="right")
    reasons = reasons_for(mark, card.units) or [("No fault seen", "")]
    if len(reasons) > _MOST_REASONS:
        reasons[_MOST_REASONS - 1 :] = [(f"And {len(reasons) - _MOST_REASONS + 1} smaller faults", "")]
    for number, (reason, cost) in enumerate(reasons):
        y = 0.255 + 0.05 * number
        canvas.text(reason, _LEFT, y, 0.03, room=_RIGHT - _LEFT - canvas.width_of(cost, 0.03) - 0.012)
        canvas.text(cost, _RIGHT, y, 0.03, theme.ACCENT, "right")
    for at, cell in card.cells.items():
        each = card.marks[at]
        canvas.panel(cell.inset(0.003), theme.ROW, 0.01)
        if at == card.at:
            canvas.outline(cell.inset(0.003), 0.004, theme.ACCENT)
        draw_symbol(canvas, menu_symbol(card.figures[each.figure]), cell.inset(0.016)._replace(height=0.055))
        canvas.text(f"{each.value:g}", cell.centre[0], cell.top + 0.092, 0.027, mark_colour(each), "centre")


def _draw_shapes(canvas: Canvas, mark: Mark, figure: SequenceFigure) -> None:
    canvas.panel(_PLOT, theme.ROW)
    room = _PLOT._replace(height=_PLOT.height - 0.04).inset(0.04)
    if len(mark.flown) < 2:
        draw_symbol(canvas, menu_symbol(figure), room.inset(0.06), theme.MUTED)
        return
    view, project = _view_of(figure)
    paths = [Stroke([project(place) for place in path]) for path in (mark.flown, mark.ideal) if len(path) > 1]
    flown, *ideal = (
        each for each in fitted(paths, complex(*room.centre), room[2:], 1) if isinstance(each, Stroke)
    )
    for dash in (dash for path in ideal for dash in dashes(path.points, 0.012)):
        draw_path(canvas, dash, 0.004, theme.TEXT)
    draw_path(canvas, flown.points, 0.006, theme.ACCENT)
    canvas.disc(flown.points[0].real, flown.points[0].imag, 0.009, theme.ACCENT)
    y = _PLOT.top + _PLOT.height - 0.027
    canvas.line([(0.045, y), (0.075, y)], 0.006, theme.ACCENT)
    canvas.text("Flown", 0.083, y, 0.024)
    if ideal:
        for left in (0.175, 0.195):
            canvas.line([(left, y), (left + 0.012, y)], 0.004, theme.TEXT)
        canvas.text("Ideal", 0.215, y, 0.024)
    elif not isinstance(figure.elements[0], Custom):  # No ideal fits a wrong figure.
        canvas.text("Due", _DUE.left, _DUE.top - 0.02, 0.024, theme.MUTED)
        draw_symbol(canvas, menu_symbol(figure), _DUE)
    canvas.text(view, _PLOT.left + _PLOT.width - 0.02, y, 0.024, theme.MUTED, "right")


def _view_of(figure: SequenceFigure) -> tuple[str, Callable[[Triple], complex]]:
    """A figure that keeps to one plane is seen square on."""
    on_card = orientation_of(-MAIN_AXIS)
    first = figure.elements[0]
    if isinstance(first, Turn) and first.kind != "wingover":
        return "From above", lambda place: complex(place[2], place[0])
    if (figure.entry.direction - figure.exit.direction) % 180 or isinstance(first, Turn):
        return "As on the card", lambda place: flattened(on_card.xform(Vector(*place)))
    along = heading_vector(MAIN_AXIS + figure.entry.direction % 180)
    return "From the side", lambda place: complex(Vector(*place).dot(along), place[1])
