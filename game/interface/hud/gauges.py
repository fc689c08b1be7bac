"""A stack of labelled figures and bars, in the bottom left corner."""

from collections.abc import Sequence
from typing import NamedTuple

from components.seats import Rect
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from systems.seats.layout import MARGIN

_WIDTH = 0.36
_ROW = 0.056
_PADDING = 0.016
_LOW = 0.25


class Gauge(NamedTuple):
    label: str
    value: str
    #: How full its bar is, from 0 to 1; None for no bar.
    level: float | None = None


def draw_gauges(canvas: Canvas, gauges: Sequence[Gauge], scale: float) -> None:
    if not canvas.is_stale(gauges, scale):
        return
    height = len(gauges) * _ROW + _PADDING
    inner = _WIDTH - 2 * _PADDING
    canvas.root.set_pos(MARGIN * scale, (MARGIN + height) * scale - 1, 0)
    canvas.root.set_scale(scale)
    with canvas.redraw():
        canvas.panel(Rect(0, 0, _WIDTH, height), theme.GLASS)
        for number, (label, value, level) in enumerate(gauges):
            y = _PADDING + number * _ROW + 0.014
            canvas.text(label, _PADDING, y, 0.023, theme.MUTED)
            canvas.text(value, _WIDTH - _PADDING, y, 0.032, align="right")
            if level is not None:
                canvas.panel(Rect(_PADDING, y + 0.019, inner, 0.008), theme.THIN_GLASS)
                canvas.panel(
                    Rect(_PADDING, y + 0.019, max(inner * level, 0.008), 0.008),
                    theme.DANGER if level < _LOW else theme.ACCENT,
                )
