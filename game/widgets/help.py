"""A list of controls: what to press, and what it does."""

from collections.abc import Sequence

from components.space import clamp
from components.touch import Rect
from game.widgets import theme
from game.widgets.canvas import Canvas

_LINE = 1.38
_PADDING = 0.022
#: Letters shrink this far before anything is left out or cut short, in screen heights.
_SMALLEST = 0.021


def help_height(lines: int, size: float) -> float:
    return lines * size * _LINE + 2 * _PADDING


def draw_help(
    canvas: Canvas, rect: Rect, lines: Sequence[tuple[str, str]], size: float, fill: theme.Colour
) -> None:
    """As many lines as fit in `rect`, on a panel no larger than they need."""
    height, inner = rect.height - 2 * _PADDING, rect.width - 3 * _PADDING
    size = clamp(height / (len(lines) * _LINE), min(_SMALLEST, size), size)
    if len(lines) > (room := max(int(height / (size * _LINE) + 1e-6), 1)):
        lines = [*lines[: room - 1], ("", f"and {len(lines) - room + 1} more")]
    keys, meanings = (max(canvas.width_of(line[side], size) for line in lines) for side in (0, 1))
    fit = min(inner / (keys + meanings), 1)
    keys, meanings = keys * fit, meanings * fit
    canvas.panel(
        Rect(rect.left, rect.top, keys + meanings + 3 * _PADDING, help_height(len(lines), size)), fill
    )
    for number, (key, meaning) in enumerate(lines):
        y, letters = rect.top + _PADDING + (number + 0.5) * size * _LINE, size * max(fit, 0.8)
        canvas.text(key, rect.left + _PADDING + keys, y, letters, theme.ACCENT, "right", keys)
        canvas.text(meaning, rect.left + 2 * _PADDING + keys, y, letters, room=meanings)
