"""Warns of the ground and of the map's edge while there is still a way out."""

import math

import esper
import numpy as np

from components.hud import Hud, Restart
from components.maneuver import Maneuver
from components.motion import Clock, Pose, Velocity
from components.space import Vector
from components.terrain import HeightField
from components.tuning import WarningTuning
from systems.phases import the

GROUND_WARNING = "Terrain: pull up"
EDGE_WARNING = "Edge of the map: turn back"

_EVERY_TICKS = 6
#: One more bank turns the aircraft 45 degrees, so ground a little wider than that matters too.
_COS_HALF_SECTOR = math.cos(math.radians(52))
#: A course points inward if at least this share of it does.
_INWARD = 0.2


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
                if self._edge_ahead(terrain, pose.position, velocity.linear):
                    warnings.append(EDGE_WARNING)
            hud.warning = ". ".join(warnings)

    def _edge_ahead(self, terrain: HeightField, place: Vector, motion: Vector) -> bool:
        inner, course = terrain.half_width - self.tuning.edge_distance, motion.normalized()
        return any(
            abs(along) > inner and math.copysign(1, along) * outward > -_INWARD and abs(course.y) < 0.5
            for along, outward in ((place.x, course.x), (place.z, course.z))
        )

    def _ground_ahead(self, terrain: HeightField, place: Vector, motion: Vector) -> bool:
        lowest = place.y - max(self.tuning.descent, -motion.y * 2)
        if lowest > terrain.highest:
            return False
        if lowest <= terrain.surface_at(place.x, place.z):
            return True
        speed, course = motion.length(), Vector(motion.x, 0, motion.z).normalized()
        level_run = speed * self.tuning.delay_seconds
        slope = self.tuning.climb_rate / max(speed, 1)
        reach = level_run + (terrain.highest - lowest) / slope
        grid = np.arange(terrain.cells + 1) * terrain.cell - terrain.half_width
        columns = slice(*np.searchsorted(grid, (place.x - reach, place.x + reach)))
        rows = slice(*np.searchsorted(grid, (place.z - reach, place.z + reach)))
        heights = terrain.heights[rows, columns]
        high_rows, high_columns = np.nonzero(heights >= lowest)
        east, south = grid[columns][high_columns] - place.x, grid[rows][high_rows] - place.z
        distance = np.hypot(east, south)
        ahead = east * course.x + south * course.z > distance * _COS_HALF_SECTOR - terrain.cell
        escape = lowest + np.maximum(distance - level_run, 0) * slope
        return bool(np.any(ahead & (heights[high_rows, high_columns] >= escape)))
