"""Puts each traveller's model where its timetable says, if it is near enough to be seen."""

from collections.abc import Mapping, Sequence

import esper
import numpy as np
from panda3d.core import LQuaternionf, NodePath

from components.motion import Pose
from components.space import FORWARD, Vector, orientation_of
from components.terrain import Floats
from components.traffic import Timetable
from components.view import Frame, Shadow
from systems.traffic import travellers_at
from systems.view.shadows import GroundShadows

#: One that is this many metres behind the eye may still have its wake in front.
_LONGEST = 160


class TrafficSync(esper.Processor):
    def __init__(
        self,
        timetable: Timetable,
        nodes: Sequence[NodePath],
        ranges: Floats,
        shadows: Mapping[int, Shadow],
        sun: Vector,
    ) -> None:
        """`shadows` is by the number of each traveller that has one."""
        self.timetable = timetable
        self.nodes = nodes
        self.shadows = shadows
        self._ground_shadows = GroundShadows(sun)
        self._squared_ranges = ranges**2
        self._shown = set(range(len(nodes)))

    def process(self, frame: Frame) -> None:
        rows = travellers_at(self.timetable, frame.seconds)
        eye = frame.eye.position
        gaze = frame.eye.orientation.xform(FORWARD)
        offsets = rows[:, :3] - (eye.x, eye.y, eye.z)
        ahead = offsets @ (gaze.x, gaze.y, gaze.z) > -_LONGEST
        seen = np.flatnonzero(ahead & ((offsets * offsets).sum(axis=1) < self._squared_ranges)).tolist()
        for number in self._shown.symmetric_difference(seen):
            (self.nodes[number].stash if number in self._shown else self.nodes[number].unstash)()
        self._shown = set(seen)
        for number, (x, y, z, yaw, pitch, roll) in zip(seen, rows[seen].tolist(), strict=True):
            turn = orientation_of(yaw, pitch, roll)
            self.nodes[number].set_pos_quat((x, y, z), LQuaternionf(turn[0], turn[1], turn[2], turn[3]))
        for number, shadow in self.shadows.items():
            x, y, z, *attitude = rows[number].tolist()
            self._ground_shadows.cast(frame, shadow, Pose(Vector(x, y, z), orientation_of(*attitude)))
