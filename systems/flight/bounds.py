"""Ends a flight that leaves the map, or goes too far out to sea."""

import math

import esper

from components.hud import Hud, Player, Restart
from components.maneuver import Maneuver
from components.motion import Pose, Velocity
from components.space import Vector
from components.terrain import HeightField
from components.tuning.common import FlightTuning, SeaTuning
from systems.flight.restart import begin_restart
from systems.queries import the

OUT_OF_BOUNDS = "Out of bounds"
SEA_WARNING = "Far out to sea: turn back"
EDGE_WARNING = "Edge of the map: turn back"
#: A course points inward if at least this share of it does.
_INWARD = 0.2


class MapEdge(esper.Processor):
    def __init__(self, tuning: FlightTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        limits = the(HeightField).limits
        for _, (_, pose, velocity, maneuver) in esper.get_components(Player, Pose, Velocity, Maneuver):
            # A figure may swing over the edge, as a loop from the start does, if it comes back.
            if not maneuver.aerobatic and _leaving(pose, velocity, *limits):
                begin_restart(the(Restart), self.tuning, OUT_OF_BOUNDS)


def _leaving(pose: Pose, velocity: Velocity, half_width: float, half_depth: float) -> bool:
    """Outside and not on the way in. The start is outside too, but heads in."""
    place, motion = pose.position, velocity.linear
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
        for _, (hud, pose, velocity) in esper.get_components(Hud, Pose, Velocity):
            near = edge_ahead(the(HeightField), pose.position, velocity.linear, self.distance)
            hud.warning = EDGE_WARNING if near and not the(Restart).under_way else ""


class OpenSea(esper.Processor):
    def __init__(self, tuning: FlightTuning, sea: SeaTuning) -> None:
        self.tuning, self.sea = tuning, sea

    def process(self) -> None:
        restart = the(Restart)
        for _, (hud, pose) in esper.get_components(Hud, Pose):
            distance, height = math.hypot(pose.position.x, pose.position.z), pose.position.y
            # The same margin upward keeps a climb from leaving the island lost in haze.
            if max(distance, height) > self.sea.restart_distance:
                begin_restart(restart, self.tuning, OUT_OF_BOUNDS)
            warning = SEA_WARNING if distance > height else "Too high: descend"
            hud.warning = (
                warning if max(distance, height) > self.sea.warning_distance and not restart.under_way else ""
            )
