"""Ends a flight that meets land, water or rock."""

import math

import esper

from components.crashes import Crash, Crashed
from components.hud import Message
from components.motion import LastPose, Pose, Velocity
from components.pilots import Pilot
from components.space import Vector
from components.terrain import HeightField, Solids
from components.wreckage import Broke, Cause
from systems.effects import add_effect
from systems.events import send
from systems.remote import local
from systems.resources import optional_resource, resource
from systems.respawn import end_flight
from systems.seats.hud import notify

#: A machine that is nearer to the surface than this many metres has met it.
SURFACE_REACH = 3


def ground_contact(terrain: HeightField, start: Vector, end: Vector) -> float | None:
    """The share of a straight step at which it first meets the surface, however thin the ridge.

    The surface is flat between the grid's lines, so only the ends and the crossings of those lines matter.
    """
    if min(start.y, end.y) > terrain.ceiling:
        return None
    step = end - start
    if terrain.height_of(end) > step.length() * (1 + terrain.steepest):
        return None
    west, north = terrain.in_cells(start.x, start.z)
    east, south = terrain.in_cells(end.x, end.z)
    shares = {0.0, 1.0}
    for first, last in ((west, east), (north, south), (west + north, east + south)):
        for line in range(math.floor(min(first, last)) + 1, math.ceil(max(first, last))):
            shares.add((line - first) / (last - first))
    before = 0.0
    was_clear = 0.0
    x = start.x
    y = start.y
    z = start.z
    across = step.x
    up = step.y
    down = step.z
    for share in sorted(shares):
        clear = y + up * share - terrain.surface_at(x + across * share, z + down * share)
        if clear <= 0:
            return before + (share - before) * was_clear / ((was_clear - clear) or 1)
        before = share
        was_clear = clear
    return None


def surface_normal(terrain: HeightField, place: Vector) -> Vector:
    x = place.x
    z = place.z
    height = terrain.surface_at
    return Vector(height(x - 1, z) - height(x + 1, z), 2, height(x, z - 1) - height(x, z + 1)).normalized()


def is_on_water(terrain: HeightField, place: Vector) -> bool:
    """For the middle of a machine, which is a little over the water when its wheels or skids are in it."""
    return terrain.is_wet(place.x, place.z) and place.y < terrain.water_level + SURFACE_REACH


def _inside_rock(place: Vector) -> bool:
    solids = optional_resource(Solids)
    if solids is None or place.y > solids.top:
        return False
    x, y, z = place
    return any(
        abs(z - centre[2]) < radius and math.dist((x, y, z), centre) < radius
        for centre, radius in solids.rocks
    )


def crash(entity: int, position: Vector, cause: Cause = "crash", reason: Message | None = None) -> None:
    terrain = resource(HeightField)
    in_water = terrain.is_wet(position.x, position.z) and position.y < terrain.water_level + 1
    add_effect("splash" if in_water else "crash", position)
    send(Broke(entity, Vector(esper.component_for_entity(entity, Velocity).linear), cause))
    halt(entity, reason)
    send(Crash(entity))
    end_flight(entity, Message("crashed"))
    if reason:
        notify(entity, reason)


def halt(entity: int, reason: Message | None = None) -> None:
    esper.add_component(entity, Crashed(reason))
    velocity = esper.component_for_entity(entity, Velocity)
    velocity.linear = Vector(0)
    velocity.angular = Vector(0)


class Impact(esper.Processor):
    def process(self) -> None:
        terrain = resource(HeightField)
        for entity, (_, pose, last) in local(esper.get_components(Pilot, Pose, LastPose)):
            if esper.has_component(entity, Crashed):
                continue
            place = pose.position
            if ground_contact(terrain, last.position, place) is not None or _inside_rock(place):
                crash(entity, place)
