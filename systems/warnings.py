"""Warns of the ground and of the map's edge while there is still a way out."""

import math

import esper
import numpy as np

from components.aerobatics import Maneuver
from components.hud import Hud, Message
from components.motion import Clock, Pose, Velocity
from components.obstacles import Obstacles
from components.space import Vector
from components.terrain import HeightField
from components.tuning.warnings import WarningTuning
from components.warnings import Hazards
from systems.bounds import EDGE_AHEAD, edge_ahead
from systems.resources import optional_resource, resource
from systems.respawn import is_respawning
from systems.seats.hud import warn

GROUND_AHEAD = Message("ground_ahead")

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
        due = resource(Clock).ticks % _EVERY_TICKS == 0
        for entity, (hazards, _) in esper.get_components(Hazards, Hud):
            if is_respawning(entity):
                hazards.ground = hazards.edge = False
            elif due:
                self._look_ahead(entity, hazards)
            if hazards.ground:
                warn(entity, GROUND_AHEAD)
            if hazards.edge:
                warn(entity, EDGE_AHEAD)

    def _look_ahead(self, entity: int, hazards: Hazards) -> None:
        maneuver = esper.try_component(entity, Maneuver)
        if maneuver and maneuver.aerobatic:  # In a figure the present course says nothing of where it ends.
            hazards.ground = hazards.edge = False
            return
        terrain = resource(HeightField)
        place = esper.component_for_entity(entity, Pose).position
        motion = esper.component_for_entity(entity, Velocity).linear
        hazards.ground = self._ground_ahead(terrain, place, motion)
        hazards.edge = edge_ahead(terrain, place, motion, self.tuning.edge_distance)

    def _ground_ahead(self, terrain: HeightField, place: Vector, motion: Vector) -> bool:
        lowest = place.y - max(self.tuning.descent, -motion.y * 2)
        obstacles = optional_resource(Obstacles)
        if obstacles and obstacles.solid and lowest < obstacles.skyline:
            lowest -= self.tuning.tree_height  # There may be a wood anywhere.
        if lowest > terrain.ceiling:
            return False
        if lowest <= terrain.surface_at(place.x, place.z):
            return True
        speed = motion.length()
        course = Vector(motion.x, 0, motion.z).normalized()
        level_run = speed * self.tuning.delay_seconds
        slope = self.tuning.climb_rate / max(speed, 1)
        reach = min(level_run + (terrain.highest - lowest) / slope, _FARTHEST)
        heights, xs, zs = terrain.patch(place.x - reach, place.z - reach, place.x + reach, place.z + reach)
        stride = max(heights.shape) // _MOST_SAMPLES + 1
        heights = heights[::stride, ::stride]
        high_rows, high_columns = np.nonzero(heights >= lowest)
        east = xs[high_columns * stride] - place.x
        south = zs[high_rows * stride] - place.z
        distance = np.hypot(east, south)
        ahead = east * course.x + south * course.z > distance * _COS_HALF_SECTOR - terrain.cell
        escape = lowest + np.maximum(distance - level_run, 0) * slope
        return bool(np.any(ahead & (distance <= reach) & (heights[high_rows, high_columns] >= escape)))
