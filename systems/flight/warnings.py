"""Warns of the ground and of the map's edge while there is still a way out."""

import math

import esper
import numpy as np

from components.hud import Hud, Restart
from components.maneuver import Maneuver
from components.motion import Clock, Pose, Velocity
from components.space import Vector
from components.terrain import HeightField
from components.tuning.simulator import WarningTuning
from systems.flight.bounds import EDGE_WARNING, edge_ahead
from systems.queries import the

GROUND_WARNING = "Terrain: pull up"

_EVERY_TICKS = 6
#: One more bank turns the aircraft 45 degrees, so ground a little wider than that matters too.
_COS_HALF_SECTOR = math.cos(math.radians(52))
#: A mountain further off than this many metres can still be turned away from.
_FARTHEST = 1500
#: Along each side of the ground that is looked at, however fine a survey is.
_MOST_SAMPLES = 128


class Warnings(esper.Processor):
    """A warning is off only while the worst next maneuver would still leave an escape."""

    def __init__(self, tuning: WarningTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        restart = the(Restart)
        if the(Clock).ticks % _EVERY_TICKS and not restart.under_way:
            return
        terrain = the(HeightField)
        for _, (hud, maneuver, pose, velocity) in esper.get_components(Hud, Maneuver, Pose, Velocity):
            warnings = []
            # In a figure the present course says nothing of where it will end.
            if not restart.under_way and not maneuver.aerobatic:
                if self._ground_ahead(terrain, pose.position, velocity.linear):
                    warnings.append(GROUND_WARNING)
                if edge_ahead(terrain, pose.position, velocity.linear, self.tuning.edge_distance):
                    warnings.append(EDGE_WARNING)
            hud.warning = ". ".join(warnings)

    def _ground_ahead(self, terrain: HeightField, place: Vector, motion: Vector) -> bool:
        lowest = place.y - max(self.tuning.descent, -motion.y * 2)
        if lowest > terrain.ceiling:
            return False
        if lowest <= terrain.surface_at(place.x, place.z):
            return True
        speed, course = motion.length(), Vector(motion.x, 0, motion.z).normalized()
        level_run = speed * self.tuning.delay_seconds
        slope = self.tuning.climb_rate / max(speed, 1)
        reach = min(level_run + (terrain.highest - lowest) / slope, _FARTHEST)
        heights, xs, zs = terrain.patch(place.x - reach, place.z - reach, place.x + reach, place.z + reach)
        stride = max(heights.shape) // _MOST_SAMPLES + 1
        heights = heights[::stride, ::stride]
        high_rows, high_columns = np.nonzero(heights >= lowest)
        east, south = xs[high_columns * stride] - place.x, zs[high_rows * stride] - place.z
        distance = np.hypot(east, south)
        ahead = east * course.x + south * course.z > distance * _COS_HALF_SECTOR - terrain.cell
        escape = lowest + np.maximum(distance - level_run, 0) * slope
        return bool(np.any(ahead & (distance <= reach) & (heights[high_rows, high_columns] >= escape)))
