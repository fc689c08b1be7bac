"""Bends each step to slide along barriers and to follow the ground."""

import math

import esper

from components.motion import Pose, Velocity
from components.space import TICK, Vector, clamp
from components.terrain import HeightField
from components.tuning.walking import WalkTuning
from components.walking import Barrier, Barriers, Walker
from systems.resources import optional_resource, resource

#: Being pushed off one barrier can push a walker into the next, in a corner.
_PASSES = 4
_SLACK = 1e-3
_SQUARE = 4


def away_from(barrier: Barrier, x: float, z: float) -> tuple[float, float]:
    """From the nearest point of the barrier's line to a place."""
    (start_x, start_z), (end_x, end_z), _ = barrier
    along_x = end_x - start_x
    along_z = end_z - start_z
    share = ((x - start_x) * along_x + (z - start_z) * along_z) / (along_x**2 + along_z**2 or 1)
    share = clamp(share, 0, 1)
    return x - start_x - along_x * share, z - start_z - along_z * share


def _near(barriers: Barriers | None, x: float, z: float) -> list[Barrier]:
    if barriers is None:
        return []
    square = round(x / _SQUARE), round(z / _SQUARE)
    if square not in barriers.nearby:
        middle = square[0] * _SQUARE, square[1] * _SQUARE
        barriers.nearby[square] = [
            line for line in barriers.lines if math.hypot(*away_from(line, *middle)) < line.radius + _SQUARE
        ]
    return barriers.nearby[square]


class Footing(esper.Processor):
    def __init__(self, tuning: WalkTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for _, (_, pose, velocity) in esper.get_components(Walker, Pose, Velocity):
            if not velocity.linear.length_squared():
                continue
            x, _, z = pose.position + velocity.linear * TICK
            x, z = self._clear_of_barriers(x, z) or (pose.position.x, pose.position.z)
            eye = Vector(x, resource(HeightField).surface_at(x, z) + self.tuning.eye_height, z)
            velocity.linear = (eye - pose.position) / TICK

    def _clear_of_barriers(self, x: float, z: float) -> tuple[float, float] | None:
        """The nearest free place, or None in a gap too narrow to enter."""
        for _ in range(_PASSES):
            deepest = 0.0
            for barrier in _near(optional_resource(Barriers), x, z):
                east, south = away_from(barrier, x, z)
                gap = math.hypot(east, south)
                overlap = barrier.radius + self.tuning.shoulder_radius - gap
                if overlap > 0 and gap:
                    x = x + east / gap * overlap
                    z = z + south / gap * overlap
                    deepest = max(deepest, overlap)
            if deepest < _SLACK:
                return x, z
        return None
