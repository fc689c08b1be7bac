"""The live picture of a flight stick: what the aircraft would get, and beside it each device's axes."""

from components.seats import Rect
from game.interface.screens.menu import AxisDisplay, AxisLevel
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import Point

#: In shares of the display's height.
_GAP = 0.03
_CAPTION = 0.16
_KNOB = 0.052
_MOST_DEVICES = 4
_MOST_AXES = 12
#: On the screen, the way to each role's positive end.
_POSITIVE: dict[str, Point] = {"roll": (1, 0), "pitch": (0, 1), "throttle": (0, -1), "rudder": (-1, 0)}
#: Each gauge's caption, its width in shares of the display's height, and the roles that it shows.
_GAUGES = (
    ("Stick", 0.86, ("roll", "pitch")),
    ("Throttle", 0.46, ("throttle",)),
    ("Rudder", 0.86, ("rudder",)),
)


def draw_axes(canvas: Canvas, rect: Rect, display: AxisDisplay) -> None:
    left = rect.left
    for caption, width, roles in _GAUGES:
        card = Rect(left, rect.top, width * rect.height, rect.height)
        _draw_gauge(canvas, card, caption, roles, display)
        left += card.width + _GAP * rect.height
    _draw_devices(canvas, Rect(left, rect.top, rect.left + rect.width - left, rect.height), display)


def _draw_gauge(
    canvas: Canvas, card: Rect, caption: str, roles: tuple[str, ...], display: AxisDisplay
) -> None:
    unit = card.height
    is_asked = display.asked in roles
    if is_asked:
        canvas.panel(card, theme.ACCENT)
        canvas.panel(card.inset(0.012 * unit), theme.ROW, theme.RADIUS - 0.012 * unit)
    else:
        canvas.panel(card, theme.ROW)
    x = card.centre[0]
    y = card.top + (1 - _CAPTION) * unit / 2 + 0.02 * unit
    reach = 0.29 * unit
    groove = 0.022 * unit
    ink = theme.ACCENT if is_asked else theme.MUTED
    canvas.text(caption, x, card.top + unit * (1 - _CAPTION / 2 - 0.02), 0.09 * unit, ink, "centre")
    if len(roles) > 1:
        canvas.disc(x, y, reach + groove, theme.THIN_GLASS)
    knob_x = x
    knob_y = y
    for role in roles:
        right, down = _POSITIVE[role]
        wide = abs(right) * reach + groove
        high = abs(down) * reach + groove
        canvas.panel(Rect(x - wide, y - high, 2 * wide, 2 * high), theme.INK)
        knob_x += right * reach * display.positions.get(role, 0)
        knob_y += down * reach * display.positions.get(role, 0)
    if is_asked and not display.answered:
        right, down = _POSITIVE[display.asked]
        last = reach if display.ends_high else -reach
        for number, along in enumerate((-last, last), start=1):
            canvas.disc(x + right * along, y + down * along, 0.068 * unit, theme.ACCENT)
            canvas.text(str(number), x + right * along, y + down * along, 0.095 * unit, theme.INK, "centre")
    if any(role in display.positions for role in roles):
        canvas.disc(knob_x, knob_y, (_KNOB + 0.014) * unit, theme.INK)
        canvas.disc(
            knob_x, knob_y, _KNOB * unit, theme.ACCENT if is_asked and display.answered else theme.TEXT
        )


def _draw_devices(canvas: Canvas, card: Rect, display: AxisDisplay) -> None:
    canvas.panel(card, theme.ROW)
    unit = card.height
    inner = card.inset(0.055 * card.height)
    devices = display.devices[:_MOST_DEVICES]
    if not devices:
        canvas.text("Nothing plugged in", *card.centre, 0.09 * unit, theme.MUTED, "centre", inner.width)
        return
    height = inner.height / len(devices)
    letters = min(0.085 * unit, 0.34 * height)
    for number, (name, levels) in enumerate(devices):
        top = inner.top + number * height
        canvas.text(name, inner.left, top + letters * 0.55, letters, theme.MUTED, room=inner.width)
        bars = Rect(inner.left, top + letters * 1.35, inner.width, height - letters * 1.7)
        _draw_levels(canvas, bars, levels[:_MOST_AXES])


def _draw_levels(canvas: Canvas, rect: Rect, levels: tuple[AxisLevel, ...]) -> None:
    pitch = rect.width / max(len(levels), 8)
    for number, level in enumerate(levels):
        bar = Rect(rect.left + number * pitch, rect.top, pitch * 0.7, rect.height)
        filled = bar.height * (0.1 + 0.45 * (level.position + 1))
        canvas.panel(bar, theme.INK, 0.004)
        fill = bar._replace(top=bar.top + bar.height - filled, height=filled)
        canvas.panel(fill, theme.ACCENT if level.in_use else theme.FADED, 0.004)
