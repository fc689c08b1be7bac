"""Ends a flight that leaves the map, or goes too far out to sea."""

import math

import esper

from components.aerobatics import Maneuver
from components.hud import Hud, Message
from components.motion import Pose, Velocity
from components.pilots import Pilot
from components.space import Vector
from components.terrain import HeightField
from components.tuning.common import SeaTuning
from systems.resources import resource
from systems.respawn import end_flight, is_respawning
from systems.seats.hud import warn

OUT_OF_BOUNDS = Message("out_of_bounds")
EDGE_AHEAD = Message("edge_ahead")
#: A course points inward if at least this share of it does.
_INWARD = 0.2


class MapEdge(esper.Processor):
    def process(self) -> None:
        limits = resource(HeightField).limits
        for entity, (_, pose, velocity) in esper.get_components(Pilot, Pose, Velocity):
            # A figure may swing over the edge, as a loop from the start does, if it comes back.
            maneuver = esper.try_component(entity, Maneuver)
            if not (maneuver and maneuver.aerobatic) and _leaving(pose, velocity, *limits):
                end_flight(entity, OUT_OF_BOUNDS)


def _leaving(pose: Pose, velocity: Velocity, half_width: float, half_depth: float) -> bool:
    """Outside and not on the way in. The start is outside too, but heads in."""
    place = pose.position
    motion = velocity.linear
    return (abs(place.x) > half_width and place.x * motion.x >= -1) or (
        abs(place.z) > half_depth and place.z * motion.z >= -1
    )


def edge_ahead(terrain: HeightField, place: Vector, motion: Vector, distance: float) -> bool:
    course = motion.normalized()
    return abs(course.y) < 0.5 and any(
        abs(along) > limit - distance and math.copysign(1, along) * outward > -_INWARD
        for along, outward, limit in zip(
            (place.x, place.z), (course.x, course.z), terrain.limits, strict=True
        )
    )


class EdgeWarning(esper.Processor):
    def __init__(self, distance: float) -> None:
        self.distance = distance

    def process(self) -> None:
        terrain = resource(HeightField)
        for entity, (_, pose, velocity) in esper.get_components(Hud, Pose, Velocity):
            if edge_ahead(terrain, pose.position, velocity.linear, self.distance) and not is_respawning(
                entity
            ):
                warn(entity, EDGE_AHEAD)


class OpenSea(esper.Processor):
    def __init__(self, sea: SeaTuning) -> None:
        self.sea = sea

    def process(self) -> None:
        for entity, (_, pose) in esper.get_components(Pilot, Pose):
            distance = math.hypot(pose.position.x, pose.position.z)
            height = pose.position.y
            # The same margin upward keeps a climb from leaving the island lost in haze.
            farthest = max(distance, height)
            if farthest > self.sea.restart_distance:
                end_flight(entity, OUT_OF_BOUNDS)
            if farthest > self.sea.warning_distance and not is_respawning(entity):
                warn(entity, Message("far_out" if distance > height else "too_high"))
