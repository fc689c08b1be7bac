"""An arrow that shows the way to a place, with its distance."""

import math

from components.seats import Rect
from components.space import Vector
from components.view import Frame
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import Point
from game.rendering.stage import Stage
from game.rounds.units import height_in

#: The arrow stays within this ellipse about the screen's middle, clear of the HUD. In screen heights.
#: On a screen that is wider than 16:9, the ellipse is wider by as much.
_HALF_WIDTH = 0.5
_HALF_HEIGHT = 0.23
_CLEAR_OF_AIRCRAFT = 0.12
_ABOVE_PANEL = 0.53
_NARROW = 0.9
#: Where the distance is written, from the arrow. Its width is the most that it takes.
_LABEL = Rect(-0.07, -0.07, 0.14, 0.038)


def screen_point(frame: Frame, place: Vector) -> Point | None:
    """In screen heights from the top left; None for what is behind the eye."""
    offset = frame.eye.orientation.conjugate().xform(place - frame.eye.position)
    if offset.z >= 0:
        return None
    scale = frame.focal_length / -offset.z
    return frame.aspect / 2 + offset.x * scale, 0.5 - offset.y * scale


def marker_scale(frame: Frame) -> float:
    """Markers shrink on an upright screen, as the rest of the HUD does."""
    return min(frame.aspect / _NARROW, 1)


def turn_to(frame: Frame, place: Vector) -> float:
    """Degrees clockwise from the top of the screen. What lies behind is reached by a turn, not a loop."""
    offset = frame.eye.orientation.conjugate().xform(place - frame.eye.position)
    return math.degrees(math.atan2(offset.x + math.copysign(max(offset.z, 0), offset.x), offset.y))


class Pointer:
    """Hangs over a place while that is ahead, and otherwise points the way to turn."""

    def __init__(
        self,
        stage: Stage,
        colour: theme.Colour = theme.ACCENT,
        reach: float = _HALF_WIDTH,
        depth: float = _HALF_HEIGHT,
    ) -> None:
        """At 16:9 it goes no further than `reach` to either side, and `depth` below the middle."""
        self.settings = stage.settings
        self.hints = stage.hints
        self.colour = colour
        self.reach = reach
        self.depth = depth
        self.root = stage.hud.attach_new_node("pointer")
        self._arrow = Canvas(stage.window, self.root)
        self._range = Canvas(stage.window, self.root)

    def point(self, frame: Frame, place: Vector, clearance: float = 0) -> None:
        """It hangs `clearance` metres above the place."""
        self.root.show()
        offset = frame.eye.orientation.conjugate().xform(place - frame.eye.position)
        reach = self.reach + max(frame.aspect - 16 / 9, 0) / 2
        half_width = min(reach, (frame.aspect - _LABEL.width) / 2)
        scale = frame.focal_length / max(-offset.z, 1)
        right = offset.x * scale
        up = offset.y * scale
        if offset.z > 0:  # Behind: the way there is round to one side.
            right = math.copysign(half_width * 2, right)
            up = 0
        outside = math.hypot(right / half_width, up / (_HALF_HEIGHT if up > 0 else self.depth))
        if outside > 1:
            degrees = math.degrees(math.atan2(right, up))
            right /= outside
            up /= outside
        else:
            degrees = 180
            up = min(up + clearance * scale + 0.03, _HALF_HEIGHT)
            up = max(up, _CLEAR_OF_AIRCRAFT) if math.hypot(right, up) < _CLEAR_OF_AIRCRAFT * 1.5 else up
        y = max(0.5 - up, self.hints.banners_bottom - _LABEL.top)
        if self.hints.has_panel:
            y = min(y, _ABOVE_PANEL)
        self.root.set_pos(frame.aspect / 2 + right, -y, 0)
        self.root.set_scale(marker_scale(frame))
        self._arrow.root.set_r(degrees)
        self._draw(offset.length())

    def hide(self) -> None:
        self.root.hide()

    def _draw(self, metres: float) -> None:
        if self._arrow.is_stale():
            with self._arrow.redraw():
                self._arrow.polygon([(0, -0.029), (0.02, 0.014), (-0.02, 0.014)], theme.INK)
                self._arrow.polygon([(0, -0.021), (0.0145, 0.0105), (-0.0145, 0.0105)], self.colour)
        distance, unit = height_in(self.settings.units, metres)
        if self._range.is_stale(label := f"{round(distance, -1)} {unit}"):
            with self._range.redraw():
                width = self._range.width_of(label, 0.026) + 0.02
                self._range.panel(_LABEL._replace(left=-width / 2, width=width), theme.GLASS, 0.012)
                self._range.text(label, *_LABEL.centre, 0.026, align="centre")
