"""Rain, seen and heard, and wisps of cloud. Each fills a box that keeps ahead of the eye."""

from collections.abc import Sequence

import esper
import numpy as np
from panda3d.core import NodePath, PTA_LVecBase3f, PTA_LVecBase4f

from components.cameras import Camera
from components.motion import Pose, Velocity
from components.sky import CloudDeck, Rain
from components.space import FORWARD, Vector, clamp
from components.terrain import Floats
from components.view import Frame, SkyState
from systems.resources import resource
from systems.view.cloud_deck import is_seen_from_above
from systems.view.sound import Speaker

#: A streak is a drop's path in this many seconds. Only a share of the eye's own speed counts, as at the
#: whole of it rain would be seen end on.
_EXPOSURE = 0.085
_SHARE_OF_SPEED = 0.4
_RAIN_OPACITY = 0.4
_WISP_OPACITY = 0.75
#: Wisps are seen from this many metres outside the cloud.
_WISP_REACH = 110
#: The shader keeps the rain out of this many buildings.
_MOST_SHELTERS = 2


def _share_falling(frame: Frame) -> float:
    if is_seen_from_above(frame):  # That view is lit as if under the cloud.
        return float(esper.component_for_entity(frame.seat, Pose).position.y < resource(CloudDeck).top)
    return 1 - esper.component_for_entity(frame.seat, SkyState).above


class DriftingBox:
    """A box of things that move through the world together. What leaves at one side enters at the other."""

    def __init__(self, node: NodePath, side: float, velocity: Vector) -> None:
        self.node = node
        self.side = side
        self.velocity = velocity
        self._shift = PTA_LVecBase4f.empty_array(1)
        node.set_scale(side)
        node.set_shader_input("box_shift", self._shift)

    def show(self, frame: Frame, opacity: float) -> None:
        if not opacity:
            self.node.hide()
            return
        self.node.show()
        centre = frame.eye.position + frame.eye.orientation.xform(FORWARD) * self.side * 0.45
        self.node.set_pos(centre.x, centre.y, centre.z)
        shift = (self.velocity * frame.seconds - centre) / self.side
        self._shift[0] = (shift.x % 1, shift.y % 1, shift.z % 1, opacity)


class Wisps(esper.Processor):
    def __init__(self, box: DriftingBox) -> None:
        self.box = box
        self._colour = PTA_LVecBase3f.empty_array(1)
        box.node.set_shader_input("wisp_colour", self._colour)

    def process(self, frame: Frame) -> None:
        state = esper.component_for_entity(frame.seat, SkyState)
        self._colour[0] = (state.colour.x, state.colour.y, state.colour.z)
        self.box.show(frame, clamp(1 + state.depth / _WISP_REACH, 0, 1) * _WISP_OPACITY)


class Rainfall(esper.Processor):
    def __init__(self, box: DriftingBox, shelters: Sequence[Floats]) -> None:
        self.box = box
        self.shelters = np.array([*shelters, *np.zeros((_MOST_SHELTERS, 2, 3))][:_MOST_SHELTERS])
        self._corners = PTA_LVecBase3f.empty_array(2 * _MOST_SHELTERS)
        box.node.set_shader_input("shelters", self._corners)
        self._streak = PTA_LVecBase3f.empty_array(1)
        box.node.set_shader_input("rain_streak", self._streak)

    def process(self, frame: Frame) -> None:
        streak = (self.box.velocity - _eye_velocity(frame) * _SHARE_OF_SPEED) * _EXPOSURE / self.box.side
        self._streak[0] = (streak.x, streak.y, streak.z)
        self.box.show(frame, _share_falling(frame) * _RAIN_OPACITY)
        corners = (self.shelters - tuple(self.box.node.get_pos())) / self.box.side
        self._corners.set_data(corners.astype(np.float32).tobytes())


def _eye_velocity(frame: Frame) -> Vector:
    velocity = esper.try_component(frame.seat, Velocity)
    stands_still = esper.component_for_entity(frame.seat, Camera).view == "spectator"
    return Vector(0) if velocity is None or stands_still else velocity.linear


class RainSound(esper.Processor):
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def process(self, frame: Frame) -> None:
        strength = resource(Rain).strength
        if frame.step and (share := _share_falling(frame)):
            self.speaker.sustain("rain", (0.4 + 0.5 * strength) * share, 1.1 - 0.2 * strength)
