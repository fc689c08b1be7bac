"""A stack of labelled figures and bars, at the left of the screen."""

from collections.abc import Sequence

from components.hud import Gauge, Hud
from components.seats import Rect, Screen
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from systems.seats.layout import BUTTON, GAP, MARGIN, hud_scale

_WIDTH = 0.36
_ROW = 0.056
_CELL = 0.21
_PADDING = 0.016
_LOW = 0.25
_HUD_TOP = MARGIN + BUTTON + GAP


def height_of(gauges: Sequence[Gauge]) -> float:
    return len(gauges) * _ROW + _PADDING


def below_buttons(screen: Screen, scale: float) -> float:
    """The first row at the left, under the top one, that has no button."""
    top = _HUD_TOP * scale
    inside = BUTTON / 2 * scale
    while any(button.rect.contains(MARGIN * scale + inside, top + inside) for button in screen.buttons):
        top += (BUTTON + GAP) * scale
    return top


def below_hud_gauges(screen: Screen, hud: Hud) -> float:
    """Where the screen's left side is free of buttons and gauges, in screen heights from the top."""
    scale = hud_scale(screen.aspect, screen.ui_scale)
    gauges = height_of(hud.gauges) + GAP if hud.gauges else 0
    return below_buttons(screen, scale) + gauges * scale


def draw_gauge_row(canvas: Canvas, gauges: Sequence[Gauge], scale: float) -> Rect:
    """Side by side along the bottom, for a mode whose ground lies just above. Returns its place."""
    width = len(gauges) * _CELL + _PADDING
    top = 1 - (MARGIN + BUTTON) * scale
    if canvas.is_stale(gauges, scale):
        canvas.place(MARGIN * scale, top, scale)
        with canvas.redraw():
            canvas.panel(Rect(0, 0, width, BUTTON), theme.GLASS)
            for number, (label, value, level) in enumerate(gauges):
                left = _PADDING + number * _CELL
                canvas.text(label, left, 0.024, 0.023, theme.MUTED, room=_CELL - _PADDING)
                canvas.text(value, left, 0.058, 0.034, room=_CELL - _PADDING)
                if level is not None:
                    _draw_bar(canvas, Rect(left, 0.083, _CELL - _PADDING, 0.008), level)
    return Rect(MARGIN * scale, top, width * scale, BUTTON * scale)


def _draw_bar(canvas: Canvas, rect: Rect, level: float) -> None:
    canvas.panel(rect, theme.THIN_GLASS)
    filled = rect._replace(width=max(rect.width * level, rect.height))
    canvas.panel(filled, theme.DANGER if level < _LOW else theme.ACCENT)


def show_hud_gauges(canvas: Canvas, screen: Screen, hud: Hud) -> None:
    """Those that features declare lie under the buttons at the top left."""
    scale = hud_scale(screen.aspect, screen.ui_scale)
    draw_gauges(canvas, hud.gauges, scale, top=below_buttons(screen, scale) if hud.gauges else 0)


def draw_gauges(canvas: Canvas, gauges: Sequence[Gauge], scale: float, top: float | None = None) -> None:
    """In the bottom left corner, unless `top` is given."""
    if not canvas.is_stale(gauges, scale, top):
        return
    height = height_of(gauges)
    inner = _WIDTH - 2 * _PADDING
    canvas.root.set_pos(MARGIN * scale, (MARGIN + height) * scale - 1 if top is None else -top, 0)
    canvas.root.set_scale(scale)
    with canvas.redraw():
        if gauges:
            canvas.panel(Rect(0, 0, _WIDTH, height), theme.GLASS)
        for number, (label, value, level) in enumerate(gauges):
            y = _PADDING + number * _ROW + 0.014
            room = inner - min(canvas.width_of(label, 0.023), inner / 2)
            left_over = inner - min(canvas.width_of(value, 0.032), room)
            canvas.text(label, _PADDING, y, 0.023, theme.MUTED, room=left_over)
            canvas.text(value, _WIDTH - _PADDING, y, 0.032, align="right", room=room)
            if level is not None:
                _draw_bar(canvas, Rect(_PADDING, y + 0.019, inner, 0.008), level)
