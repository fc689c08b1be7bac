"""A list of controls: what to press, and what it does."""

from collections.abc import Sequence

from components.seats import Rect
from components.space import clamp
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from systems.seats.layout import DIAL, GAP, MARGIN, hud_scale

_LINE = 1.38
_PADDING = 0.022
#: Letters shrink this far before anything is left out or cut short, in screen heights.
_SMALLEST = 0.021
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


def first_help_layout(lines: int, aspect: float, ui_scale: float, mobile: bool) -> tuple[Rect, float]:
    """The room for the first-play help, down the left of the screen, and the size of its letters."""
    size = 0.034 if mobile else 0.026
    if aspect >= _NARROW_ASPECT:
        top, height = (0.19, 0.51) if aspect >= _WIDE_ASPECT else (0.29, 0.46)
        return Rect(0.025, top, min(aspect / 2 - 0.24, 0.6), height), size
    # Low down instead, where it hides least of the way ahead.
    scale = hud_scale(aspect, ui_scale)
    size *= clamp(aspect / _NARROW_ASPECT, _NARROW_LETTERS, 1)
    height = help_height(lines, size)
    top = 1 - (MARGIN + DIAL + GAP) * scale - height
    return Rect(MARGIN * scale, top, aspect - (MARGIN + _RIGHT_CONTROLS) * scale, height), size


def draw_help(
    canvas: Canvas, rect: Rect, lines: Sequence[tuple[str, str]], size: float, fill: theme.Colour
) -> None:
    """As many lines as fit in `rect`, on a panel no larger than they need."""
    height = rect.height - 2 * _PADDING
    inner = rect.width - 3 * _PADDING
    size = clamp(height / (len(lines) * _LINE), min(_SMALLEST, size), size)
    if len(lines) > (room := max(int(height / (size * _LINE) + 1e-6), 1)):
        lines = [*lines[: room - 1], ("", f"and {len(lines) - room + 1} more")]
    keys, meanings = (max(canvas.width_of(line[side], size) for line in lines) for side in (0, 1))
    fit = min(inner / (keys + meanings), 1)
    keys = keys * fit
    meanings = meanings * fit
    canvas.panel(
        Rect(rect.left, rect.top, keys + meanings + 3 * _PADDING, help_height(len(lines), size)), fill
    )
    for number, (key, meaning) in enumerate(lines):
        y = rect.top + _PADDING + (number + 0.5) * size * _LINE
        letters = size * max(fit, 0.8)
        canvas.text(key, rect.left + _PADDING + keys, y, letters, theme.ACCENT, "right", keys)
        canvas.text(meaning, rect.left + 2 * _PADDING + keys, y, letters, room=meanings)
