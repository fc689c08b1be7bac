"""Lays each machine's outline on the ground, away from the sun."""

from collections.abc import Callable

import esper
from panda3d.core import LMatrix4f

from components.motion import Pose
from components.space import RIGHT, Quaternion, Vector, clamp
from components.terrain import HeightField
from components.view import Frame, Model, Shadow
from systems.resources import resource
from systems.view.sync import in_sight

_AFT = Vector(0, 0, 1)
_SHADOW_RANGE = 260
#: Clear of bumps in the ground; but less under a machine on its wheels, which would stand in it.
_SHADOW_LIFT = 0.5
_LEAST_LIFT = 0.1
_LIFT_PER_METRE = 0.08
_SLOPE_SPAN = 4
_NEAR_ENOUGH = 0.1
#: No shadow reaches further than this from its middle, in metres.
_LARGEST = 12


class GroundShadows(esper.Processor):
    def __init__(self, sun: Vector) -> None:
        #: The way to the sun, for each metre of height.
        self.ray = sun / sun.y

    def process(self, frame: Frame) -> None:
        for _, (shadow, model) in esper.get_components(Shadow, Model):
            self.cast(frame, shadow, model.shown)

    def cast(self, frame: Frame, shadow: Shadow, pose: Pose) -> None:
        height_at = resource(HeightField).surface_at
        spot = self._spot_of(shadow, pose.position, height_at)
        if spot is not None and in_sight(frame, spot, _LARGEST):
            self._lay(shadow, pose.orientation, spot, height_at)
        else:
            shadow.node.hide()

    def _spot_of(
        self, shadow: Shadow, place: Vector, height_at: Callable[[float, float], float]
    ) -> Vector | None:
        """None if it is too far down to show, or the ray grazes a steep slope."""
        for _ in range(5):  # Each step lands nearer to where the ray meets the ground.
            spot = place - self.ray * shadow.drop
            gap = spot.y - height_at(spot.x, spot.z)
            shadow.drop += gap
            if abs(gap) < _NEAR_ENOUGH:
                break
        return place - self.ray * shadow.drop if abs(gap) <= 1 and shadow.drop < _SHADOW_RANGE else None

    def _lay(
        self, shadow: Shadow, turn: Quaternion, spot: Vector, height_at: Callable[[float, float], float]
    ) -> None:
        x = spot.x
        y = spot.y
        z = spot.z
        rise = Vector(height_at(x + _SLOPE_SPAN, z) - y, 0, height_at(x, z + _SLOPE_SPAN) - y)
        wing = self._flattened(turn.xform(RIGHT), rise)
        tail = self._flattened(turn.xform(_AFT), rise)
        lift = clamp(shadow.drop * _LIFT_PER_METRE, _LEAST_LIFT, _SHADOW_LIFT)
        shadow.node.show()
        shadow.node.set_alpha_scale(round(min(1 - shadow.drop / _SHADOW_RANGE, 1), 2))
        shadow.node.set_mat(LMatrix4f(*wing, 0, 1, 0, 0, *tail, x, y + lift, z, 1))

    def _flattened(self, axis: Vector, rise: Vector) -> tuple[float, float, float, float]:
        flat = axis - self.ray * axis.y
        return flat.x + 1e-4, flat.dot(rise) / _SLOPE_SPAN, flat.z, 0  # Never quite 0: it must invert.
