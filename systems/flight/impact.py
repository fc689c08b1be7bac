"""Ends a flight that meets land, water or rock."""

import math

import esper

from components.hud import Player, Restart
from components.motion import Clock, LastPose, Pose
from components.space import Vector
from components.terrain import HeightField, Solids
from components.tuning import FlightTuning
from systems.flight.restart import begin_restart, halt_everything
from systems.phases import any_of, the

#: No slope is steeper than this, so an aircraft this many steps' lengths above the ground is clear.
_STEEPEST = 12


def touches_ground(terrain: HeightField, start: Vector, end: Vector) -> bool:
    """Whether any point of a straight step is on or under the surface, however thin the ridge.

    The surface is flat between the grid's lines, so only the end and the crossings of those lines matter.
    """
    if min(start.y, end.y) > terrain.highest:
        return False
    clearance, step = end.y - terrain.surface_at(end.x, end.z), end - start
    if not 0 < clearance <= step.length() * _STEEPEST:
        return clearance <= 0
    (west, north), (east, south) = (
        ((point.x + terrain.half_width) / terrain.cell, (point.z + terrain.half_width) / terrain.cell)
        for point in (start, end)
    )
    for first, last in ((west, east), (north, south), (west + north, east + south)):
        for line in range(math.floor(min(first, last)) + 1, math.ceil(max(first, last))):
            x, y, z = start + step * ((line - first) / (last - first))
            if y <= terrain.surface_at(x, z):
                return True
    return False


def _inside_rock(place: Vector) -> bool:
    solids = any_of(Solids)
    if solids is None or place.y > solids.top:
        return False
    x, y, z = place
    return any(
        abs(z - centre[2]) < radius and math.dist((x, y, z), centre) < radius
        for centre, radius in solids.rocks
    )


class Impact(esper.Processor):
    def __init__(self, tuning: FlightTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        restart = the(Restart)
        if restart.crashed:
            return
        for _, (_, pose, last) in esper.get_components(Player, Pose, LastPose):
            if touches_ground(the(HeightField), last.position, pose.position) or _inside_rock(pose.position):
                restart.crashed_at = the(Clock).seconds
                halt_everything()
                begin_restart(restart, self.tuning, "Crashed")
