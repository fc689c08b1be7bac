"""Draws the rings, and points the way to the next."""

import math

from components.gates import GateCourse
from components.scoring import Score
from components.seats import Rect
from components.view import Frame
from game.features.gates.view import show_course
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage, View
from game.rounds.units import height_in
from game.world.props.markers import ring_frame
from systems.gates.judging import next_gate
from systems.resources import resource

#: The pointer stays within this ellipse about the screen's middle, clear of the HUD. In screen heights.
_HALF_WIDTH, _HALF_HEIGHT = 0.5, 0.23
_CLEAR_OF_AIRCRAFT = 0.12


class RingPointer:
    """Hangs over the next ring while that is ahead, and otherwise points the way to turn."""

    def __init__(self, stage: Stage) -> None:
        self.settings = stage.settings
        self.root = stage.hud.attach_new_node("pointer")
        self._arrow = Canvas(stage.window, self.root)
        self._range = Canvas(stage.window, self.root)

    def show(self, frame: Frame, score: Score) -> None:
        ring = next_gate(score)
        if ring is None:
            self.root.hide()
            return
        self.root.show()
        offset = frame.eye.orientation.conjugate().xform(ring.centre - frame.eye.position)
        scale = frame.focal_length / max(-offset.z, 1)
        right = offset.x * scale
        up = offset.y * scale
        if offset.z > 0:  # Behind: the way there is round to one side.
            right = math.copysign(_HALF_WIDTH * 2, right)
            up = 0
        reach = math.hypot(right / _HALF_WIDTH, up / _HALF_HEIGHT)
        if reach > 1:
            right, up, degrees = right / reach, up / reach, math.degrees(math.atan2(right, up))
        else:
            up = min(up + ring.height * 0.6 * scale + 0.03, _HALF_HEIGHT)
            degrees = 180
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


VIEW = View(
    world=lambda stage: show_course(stage, ring_frame(resource(GateCourse).gates[0].width / 2)),
    hud=lambda stage: stage.display(RingPointer(stage).show, Frame, Score),
)
