"""Draws Aresti's symbols in the game, and a sequence's card beside a menu."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from components.seats import Rect
from components.sequences import SequenceFigure
from game.features.sequences.fitting import dashes, fitted
from game.features.sequences.models import models_to_draw
from game.features.sequences.roll_symbols import Glyph, Label, Shape, Stroke
from game.features.sequences.symbols import symbol_of
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.cards import draw_card
from game.interface.widgets.shapes import Point

_NEGATIVE: theme.Colour = (1, 0.45, 0.38, 1)
#: A symbol in a smaller place, in screen heights, has no room for its captions.
_CAPTIONED = 0.13
_WIDTH = 0.86
_HEIGHT = 0.74
_HEADER = 0.135
_FOOTER = 0.085
_INSET = 0.025


def menu_symbol(figure: SequenceFigure) -> list[Glyph]:
    return symbol_of(figure, models_to_draw(figure))


def draw_symbol(canvas: Canvas, marks: Sequence[Glyph], rect: Rect, ink: theme.Colour = theme.TEXT) -> None:
    size = min(rect.width, rect.height)
    width = 0.0016 + size * 0.011
    fills = {"ink": ink, "paper": theme.INK, "negative": _NEGATIVE}
    for mark in fitted(marks, complex(*rect.centre), (rect.width, rect.height), size / 4.5):
        match mark:
            case Stroke(points, negative=True):
                for dash in dashes(points, 2.6 * width):
                    draw_path(canvas, dash, width, _NEGATIVE)
            case Stroke(points, thin=thin):
                draw_path(canvas, points, width * (0.65 if thin else 1), ink)
            case Shape(points, fill):
                canvas.polygon(_distinct(points), fills[fill])
                draw_path(canvas, [*points, points[0]], width * 0.6, ink)
            case Label(point, text) if size > _CAPTIONED:
                canvas.text(text, point.real, point.imag, min(size * 0.13, 0.026), ink, "centre")


def _distinct(points: Sequence[complex]) -> list[Point]:
    kept = (
        point
        for before, point in zip([math.inf, *points], points, strict=False)
        if abs(point - before) > 1e-5
    )
    return [(point.real, point.imag) for point in kept]


def draw_path(canvas: Canvas, points: Sequence[complex], width: float, ink: theme.Colour) -> None:
    """A band cannot turn straight back, as a hammerhead does, so it is cut there."""
    corners = _distinct(points)
    steps = [complex(*end) - complex(*start) for start, end in itertools.pairwise(corners)]
    hairpins = [at for at in range(1, len(steps)) if (steps[at] / steps[at - 1]).real < 0]
    for first, last in itertools.pairwise([0, *hairpins, len(steps)]):
        if last > first:
            canvas.line(corners[first : last + 1], width, ink)


@dataclass(frozen=True)
class SequenceCard:
    title: str
    figures: tuple[SequenceFigure, ...]
    note: str = ""
    #: The index of a figure to pick out.
    picked: int | None = None
    #: Along its foot: labels, each with a value and a medal.
    records: tuple[tuple[str, str, str | None], ...] = ()
    size = (_WIDTH, _HEIGHT)


@draw_card.register
def _draw_sequence(card: SequenceCard, canvas: Canvas) -> None:
    room = _WIDTH - 2 * _INSET
    k = sum(figure.k for figure in card.figures)
    canvas.text(card.title, _INSET + 0.01, 0.052, 0.044, room=room - 0.2)
    canvas.text(f"K {k}", _WIDTH - _INSET - 0.01, 0.052, 0.04, theme.ACCENT, "right")
    canvas.text(card.note, _INSET + 0.01, 0.1, 0.026, theme.MUTED, room=room - 0.02)
    height = _HEIGHT - _HEADER - (_FOOTER if card.records else _INSET)
    count = max(len(card.figures), 1)
    columns = min(range(1, 11), key=lambda each: -min(room / each, height / math.ceil(count / each)))
    cell = Rect(0, 0, room / columns, height / math.ceil(count / columns))
    for at, figure in enumerate(card.figures):
        row, column = divmod(at, columns)
        place = cell._replace(left=_INSET + column * cell.width, top=_HEADER + row * cell.height)
        _draw_cell(canvas, place, at, figure, at == card.picked)
    for at, (label, value, medal) in enumerate(card.records):
        left = _INSET + 0.01 + at * room / len(card.records)
        y = _HEIGHT - _FOOTER / 2
        icons.medal(canvas, left + 0.022, y, 0.022, medal)
        canvas.text(label, left + 0.056, y - 0.017, 0.023, theme.MUTED)
        canvas.text(value, left + 0.056, y + 0.014, 0.03)


def _draw_cell(canvas: Canvas, place: Rect, at: int, figure: SequenceFigure, is_picked: bool) -> None:
    size = min(place.width, place.height)
    inner = place.inset(0.004)
    canvas.panel(inner, theme.ROW, 0.01)
    if is_picked:
        canvas.outline(inner, 0.004, theme.ACCENT)
    draw_symbol(canvas, menu_symbol(figure), place.inset(size * 0.17))
    letters = min(size * 0.16, 0.026)
    canvas.text(str(at + 1), inner.left + letters * 0.4, inner.top + letters * 0.8, letters, theme.ACCENT)
