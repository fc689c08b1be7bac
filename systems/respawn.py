"""Counts down from the end of a flight, then puts that aircraft back at its start."""

from collections.abc import Callable, Sequence

import esper

from components.commands import Commands
from components.crashes import Crashed
from components.hud import Hud, Message
from components.motion import Spawn
from components.pilots import Pilot
from components.respawn import Respawn, Spawned
from components.space import TICKS_PER_SECOND
from systems.events import events, send
from systems.pilots import equip, motion_at


def is_respawning(entity: int) -> bool:
    respawn = esper.try_component(entity, Respawn)
    return respawn is not None and respawn.countdown_ticks > 0


def has_spawned(entity: int) -> bool:
    """True for the rest of the tick in which it was put at its start."""
    spawned = events(Spawned)
    return bool(spawned) and any(each.entity == entity for each in spawned)


def end_flight(entity: int, reason: Message | None = None) -> None:
    """Begin the countdown, unless it has begun or the entity never respawns."""
    respawn = esper.try_component(entity, Respawn)
    if respawn and not respawn.countdown_ticks:
        respawn.reason = reason
        respawn.reason_ticks = round(respawn.reason_seconds * TICKS_PER_SECOND) if reason else 0
        respawn.countdown_ticks = round(respawn.countdown_seconds * TICKS_PER_SECOND)


def put_at_start(entity: int, is_first: bool = False) -> None:
    equip(entity, *motion_at(esper.component_for_entity(entity, Spawn)))
    esper.try_remove_component(entity, Crashed)
    send(Spawned(entity, is_first))


class FreshComponents(esper.Processor):
    """Gives a pilot new components at every restart."""

    def __init__(self, makers: Sequence[Callable[[], object]]) -> None:
        self.makers = makers

    def process(self) -> None:
        for spawned in events(Spawned):
            # At the first start a pilot keeps what it has, which the feature's `build` may have changed.
            if not spawned.is_first and esper.has_component(spawned.entity, Pilot):
                equip(spawned.entity, *(make() for make in self.makers))


class Respawning(esper.Processor):
    def process(self) -> None:
        for entity, (respawn, commands) in esper.get_components(Respawn, Commands):
            if "restart" in commands.pressed:
                end_flight(entity)
            if respawn.reason_ticks:
                respawn.reason_ticks -= 1
            elif respawn.countdown_ticks:
                respawn.countdown_ticks -= 1
                if not respawn.countdown_ticks:
                    respawn.reason = None
                    put_at_start(entity)


class RespawnMessages(esper.Processor):
    def process(self) -> None:
        for _, (respawn, hud) in esper.get_components(Respawn, Hud):
            if respawn.countdown_ticks:
                hud.message = respawn.reason if respawn.reason_ticks else Message("respawning")
                hud.locked = True
