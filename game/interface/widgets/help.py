"""A list of controls: what to press, and what it does."""

import math
from collections.abc import Sequence
from itertools import batched

from components.seats import Rect
from components.space import clamp
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import Point
from systems.seats.layout import DIAL, GAP, MARGIN, hud_scale

type Line = tuple[str, str]

_LINE = 1.38
_PADDING = 0.022
#: Letters shrink this far before anything is left out or cut short, in screen heights.
_SMALLEST = 0.021
#: For want of width, all of them shrink to this share before any line does; and to make room for a column.
_LEAST_FIT = 0.6
_LEAST_FIT_IN_COLUMNS = 0.85
#: A screen less wide than this has no room for the first-play help beside its middle.
_NARROW_ASPECT = 1.25
#: On one less wide than this, the help begins below the prompt of what to press.
_WIDE_ASPECT = 1.6
#: On a narrow screen, letters keep at least this share of their size.
_NARROW_LETTERS = 0.68
#: The width of the widest controls at the bottom right: the airspeed dial and the throttle lever.
_RIGHT_CONTROLS = 0.37


def help_height(lines: int, size: float) -> float:
    return lines * size * _LINE + 2 * _PADDING


def first_help_layout(
    lines: int, aspect: float, ui_scale: float, mobile: bool, free: tuple[float, float]
) -> tuple[Rect, float]:
    """The room for the first-play help, down the left between two heights, and the size of its letters."""
    size = 0.034 if mobile else 0.026
    scale = hud_scale(aspect, ui_scale)
    free_from, free_to = free
    bottom = min(1 - (MARGIN + DIAL + GAP) * scale, free_to)
    if aspect >= _NARROW_ASPECT:
        top = max(0.19 if aspect >= _WIDE_ASPECT else 0.29, free_from)
        return Rect(MARGIN, top, min(aspect / 2 - 0.24, 0.6), bottom - top), size
    # Low down instead, where it hides least of the way ahead.
    size *= clamp(aspect / _NARROW_ASPECT, _NARROW_LETTERS, 1)
    top = max(bottom - help_height(lines, size), free_from)
    return Rect(MARGIN * scale, top, aspect - (MARGIN + _RIGHT_CONTROLS) * scale, bottom - top), size


def draw_help(
    canvas: Canvas, rect: Rect, lines: Sequence[Line], size: float, fill: theme.Colour, anchor: Point = (0, 0)
) -> None:
    """As many lines as fit, on a panel no larger than they need.

    `anchor` is the share of the spare room in `rect` that is left to its left, and above it.
    """
    columns, size = _in_columns(canvas, rect, lines, size)
    widths = [_widths(canvas, column, size) for column in columns]
    letters = sum(map(sum, widths))
    gaps = _gaps(len(columns))
    fit = min((rect.width - gaps) / letters, 1)
    height = help_height(len(columns[0]), size)
    width = letters * fit + gaps
    left = rect.left + (rect.width - width) * anchor[0]
    top = rect.top + (rect.height - height) * anchor[1]
    canvas.panel(Rect(left, top, width, height), fill)
    left += _PADDING
    shrunk = size * max(fit, _LEAST_FIT)
    for column, (keys, meanings) in zip(columns, widths, strict=True):
        middle = left + keys * fit
        for number, (key, meaning) in enumerate(column):
            y = top + _PADDING + (number + 0.5) * size * _LINE
            canvas.text(key, middle, y, shrunk, theme.ACCENT, "right", keys * fit)
            canvas.text(meaning, middle + _PADDING, y, shrunk, room=meanings * fit)
        left = middle + meanings * fit + 2 * _PADDING


def _in_columns(
    canvas: Canvas, rect: Rect, lines: Sequence[Line], size: float
) -> tuple[list[Sequence[Line]], float]:
    """Two columns, where one is too long and there is room for two. Also the size of their letters."""
    height = rect.height - 2 * _PADDING
    smallest = min(_SMALLEST, size)

    def split(count: int, rows: int) -> tuple[list[Sequence[Line]], float]:
        letters = clamp(height / (rows * _LINE), smallest, size)
        rows = min(rows, max(int(height / (letters * _LINE) + 1e-6), 1))
        shown = list(lines)
        if len(lines) > rows * count:
            shown[rows * count - 1 :] = [("", f"and {len(lines) - rows * count + 1} more")]
        return list(batched(shown, rows)), letters

    if help_height(len(lines), size) > rect.height + 1e-6:
        # A first column that is filled leaves the second the last lines, which are the figures' short ones.
        for rows in (math.ceil(len(lines) / 2), len(lines)):
            columns, letters = split(2, rows)
            width = sum(sum(_widths(canvas, column, smallest)) for column in columns)
            if width * _LEAST_FIT_IN_COLUMNS + _gaps(2) <= rect.width:
                return columns, letters
    return split(1, len(lines))


def _widths(canvas: Canvas, column: Sequence[Line], size: float) -> tuple[float, float]:
    keys = max(canvas.width_of(key, size) for key, _ in column)
    return keys, max(canvas.width_of(meaning, size) for _, meaning in column)


def _gaps(columns: int) -> float:
    return (2 * columns + 1) * _PADDING
