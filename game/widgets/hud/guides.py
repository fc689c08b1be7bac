"""Guides drawn over the scene: the way to the next ring, and the stick under a dragging finger."""

import math

from components.challenge import GateCourse, Score
from components.touch import DragStick, Rect
from components.view import Frame
from game.staging.stage import Stage
from game.widgets import theme
from game.widgets.canvas import Canvas
from game.widgets.units import height_in

#: The pointer stays within this ellipse about the screen's middle, clear of the HUD. In screen heights.
_HALF_WIDTH, _HALF_HEIGHT = 0.5, 0.23
_CLEAR_OF_AIRCRAFT = 0.12
_DRAG_RADIUS = 0.11


class RingPointer:
    """Hangs over the next ring while that is ahead, and otherwise points the way to turn."""

    def __init__(self, stage: Stage) -> None:
        self.settings, self.root = stage.settings, stage.hud.attach_new_node("pointer")
        self._arrow, self._range = Canvas(stage.window, self.root), Canvas(stage.window, self.root)

    def show(self, frame: Frame, score: Score | None, course: GateCourse | None) -> None:
        if score is None or course is None or score.outcome:
            self.root.hide()
            return
        self.root.show()
        ring = course.gates[len(score.results)]
        offset = frame.eye.orientation.conjugate().xform(ring.centre - frame.eye.position)
        scale = frame.focal_length / max(-offset.z, 1)
        right, up = offset.x * scale, offset.y * scale
        if offset.z > 0:  # Behind: the way there is round to one side.
            right, up = math.copysign(_HALF_WIDTH * 2, right), 0
        reach = math.hypot(right / _HALF_WIDTH, up / _HALF_HEIGHT)
        if reach > 1:
            right, up, degrees = right / reach, up / reach, math.degrees(math.atan2(right, up))
        else:
            up, degrees = min(up + ring.height * 0.6 * scale + 0.03, _HALF_HEIGHT), 180
            up = max(up, _CLEAR_OF_AIRCRAFT) if math.hypot(right, up) < _CLEAR_OF_AIRCRAFT * 1.5 else up
        self.root.set_pos(frame.aspect / 2 + right, up - 0.5, 0)
        self._arrow.root.set_r(degrees)
        if self._arrow.is_stale():
            with self._arrow.redraw():
                self._arrow.polygon([(0, -0.029), (0.02, 0.014), (-0.02, 0.014)], theme.INK)
                self._arrow.polygon([(0, -0.021), (0.0145, 0.0105), (-0.0145, 0.0105)], theme.ACCENT)
        distance, unit = height_in(self.settings.units, offset.length())
        if self._range.is_stale(label := f"{round(distance, -1)} {unit}"):
            with self._range.redraw():
                width = self._range.width_of(label, 0.026) + 0.02
                self._range.panel(Rect(-width / 2, -0.07, width, 0.038), theme.GLASS, 0.012)
                self._range.text(label, 0, -0.051, 0.026, align="centre")


class DragGuide:
    def __init__(self, stage: Stage) -> None:
        self.root = stage.hud.attach_new_node("drag")
        self._base, self._knob = Canvas(stage.window, self.root), Canvas(stage.window, self.root, 1)

    def show(self, stick: DragStick) -> None:
        if stick.finger is None or not stick.dragged:
            self.root.hide()
            return
        self.root.show()
        self.root.set_pos(stick.centre[0], -stick.centre[1], 0)
        self._knob.root.set_pos(stick.right * _DRAG_RADIUS, stick.forward * _DRAG_RADIUS, 0)
        if self._base.is_stale():
            with self._base.redraw(), self._knob.redraw():
                self._base.disc(0, 0, _DRAG_RADIUS, theme.THIN_GLASS)
                self._base.disc(0, 0, 0.007, theme.TEXT)
                self._knob.disc(0, 0, 0.035, theme.FADED)
