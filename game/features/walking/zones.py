"""Shows the walking zones for the first seconds of a walk on a touch screen."""

from components.seats import Rect
from components.view import Frame
from components.walking import Offer
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas

SHOWN_SECONDS = 5
_INSET = 0.006
#: Label, arrow direction, and the zone in fractions of the screen.
_ZONES = (
    ("Hold to walk", 0, Rect(0, 0, 1, 1 / 3)),
    ("Turn left", -90, Rect(0, 1 / 3, 0.5, 1 / 3)),
    ("Turn right", 90, Rect(0.5, 1 / 3, 0.5, 1 / 3)),
    # In two halves, as the prompt to climb in comes up in the middle.
    ("Walk back", 180, Rect(0, 2 / 3, 0.5, 1 / 3)),
    ("Walk back", 180, Rect(0.5, 2 / 3, 0.5, 1 / 3)),
)


class ZoneGuide:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    def show(self, frame: Frame, offer: Offer) -> None:
        canvas = self.canvas
        if frame.seconds > SHOWN_SECONDS or offer.exhibit:  # Whoever has reached a machine can walk.
            canvas.root.hide()
            return
        canvas.root.set_alpha_scale(min(SHOWN_SECONDS - frame.seconds, 1))
        if canvas.is_stale():
            scale = min(frame.aspect, 1)
            with canvas.redraw():
                for label, degrees, (left, top, width, height) in _ZONES:
                    rect = Rect(
                        left * frame.aspect + _INSET,
                        top + _INSET,
                        width * frame.aspect - 2 * _INSET,
                        height - 2 * _INSET,
                    )
                    x, y = rect.centre
                    canvas.panel(rect, theme.THIN_GLASS)
                    canvas.arrow(x, y - 0.035 * scale, 0.035 * scale, degrees, theme.ACCENT)
                    canvas.text(label, x, y + 0.04 * scale, 0.045 * scale, align="centre")
