"""Making the things that move, and finding the pilots among them."""

from dataclasses import replace

import esper

from components.motion import LastPose, Pose, Spawn, Velocity
from components.network import Player
from components.pilots import Actor, Pilot, Serials
from components.seats import Seat
from components.space import UP, Vector, heading_vector, orientation_of
from systems.resources import resource

_RANK = 4
_RANK_HEIGHT = 7


def pilots() -> list[int]:
    """Their entities, by pilot number."""
    return [entity for entity, _ in sorted(esper.get_component(Pilot), key=lambda found: found[1].number)]


def seats() -> list[int]:
    """The pilots who are people."""
    return [entity for entity in pilots() if esper.has_component(entity, Seat)]


def player_name(entity: int) -> str:
    """Only a person has one."""
    player = esper.try_component(entity, Player)
    return player.name if player else ""


def equip(entity: int, *components: object) -> None:
    for component in components:
        esper.add_component(entity, component)


def line_up(first: Spawn, right: float = 0, ahead: float = 0) -> None:
    """Give each pilot a start, some metres on from the one before.

    So that a crowd starts alike, each rank of four is over the last, or on the ground between its places.
    """
    step = orientation_of(first.yaw).xform(Vector(right, 0, -ahead))
    next_rank = UP * _RANK_HEIGHT if first.speed else step / _RANK
    for number, entity in enumerate(pilots()):
        rank, place = divmod(number, _RANK)
        esper.add_component(entity, replace(first, position=first.position + step * place + next_rank * rank))


def first_start() -> Spawn:
    return esper.component_for_entity(pilots()[0], Spawn)


def motion_at(spawn: Spawn) -> tuple[Pose, LastPose, Velocity]:
    """The motion components of an entity at its start."""
    orientation = orientation_of(spawn.yaw)
    return (
        Pose(Vector(spawn.position), orientation),
        LastPose(Vector(spawn.position), orientation),
        Velocity(heading_vector(spawn.yaw) * spawn.speed),
    )


def add_actor(role: str, spawn: Spawn, *components: object, sort: str = "") -> int:
    serials = resource(Serials)
    actor = Actor(serials.following, role, sort)
    serials.following += 1
    return esper.create_entity(actor, spawn, *motion_at(spawn), *components)
