"""Ends a flight that meets land, water or rock."""

import math

import esper

from components.hud import Player, Restart
from components.motion import LastPose, Pose
from components.space import Vector
from components.terrain import HeightField, Solids
from components.tuning.common import FlightTuning
from systems.combat.effects import emit
from systems.flight.restart import begin_restart, halt_everything
from systems.queries import any_of, the


def ground_contact(terrain: HeightField, start: Vector, end: Vector) -> float | None:
    """The share of a straight step at which it first meets the surface, however thin the ridge.

    The surface is flat between the grid's lines, so only the ends and the crossings of those lines matter.
    """
    if min(start.y, end.y) > terrain.ceiling:
        return None
    step = end - start
    if end.y - terrain.surface_at(end.x, end.z) > step.length() * (1 + terrain.steepest):
        return None
    (west, north), (east, south) = terrain.in_cells(start.x, start.z), terrain.in_cells(end.x, end.z)
    shares = {0.0, 1.0}
    for first, last in ((west, east), (north, south), (west + north, east + south)):
        for line in range(math.floor(min(first, last)) + 1, math.ceil(max(first, last))):
            shares.add((line - first) / (last - first))
    before, was_clear = 0.0, 0.0
    x, y, z, across, up, down = start.x, start.y, start.z, step.x, step.y, step.z
    for share in sorted(shares):
        clear = y + up * share - terrain.surface_at(x + across * share, z + down * share)
        if clear <= 0:
            return before + (share - before) * was_clear / ((was_clear - clear) or 1)
        before, was_clear = share, clear
    return None


def _inside_rock(place: Vector) -> bool:
    solids = any_of(Solids)
    if solids is None or place.y > solids.top:
        return False
    x, y, z = place
    return any(
        abs(z - centre[2]) < radius and math.dist((x, y, z), centre) < radius
        for centre, radius in solids.rocks
    )


def crash(tuning: FlightTuning, place: Vector) -> None:
    restart, terrain = the(Restart), the(HeightField)
    restart.crashed = True
    in_water = terrain.is_wet(place.x, place.z) and place.y < terrain.water_level + 1
    emit("splash" if in_water else "explosion", place)
    halt_everything()
    begin_restart(restart, tuning, "Crashed")


class Impact(esper.Processor):
    def __init__(self, tuning: FlightTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        if the(Restart).crashed:
            return
        for _, (_, pose, last) in esper.get_components(Player, Pose, LastPose):
            terrain, place = the(HeightField), pose.position
            if ground_contact(terrain, last.position, place) is not None or _inside_rock(place):
                crash(self.tuning, place)
