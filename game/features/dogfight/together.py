"""What the host decides in a battle, and who flies the places that are empty."""

from typing import Annotated, Any

import esper

from components.combat import Health
from components.commands import Commands
from components.dogfight import Combatant, Fate, Harm, Record
from components.hud import Hud
from components.motion import Clock
from components.pilots import OURS, Team
from components.real_flight import Assist
from components.replays import Channel
from components.scoring import Score
from game.features.dogfight.choices import forces_of, kind_of
from game.features.dogfight.machines import blueprint_of
from game.features.dogfight.replays import entry_of
from game.files.options import Chosen
from game.files.schema import Between
from game.rounds.core import CORE, RecordedMessages, messages_in
from game.rounds.replays.values import Count
from game.rounds.together import Together
from systems.dogfight.arrivals import ROLE, Arrivals, arm, put_in_charge, sort_of
from systems.dogfight.collisions import MidAirs
from systems.dogfight.harm import eliminate, repair
from systems.dogfight.objectives import Leaving, Objectives, Tallying, Waves
from systems.dogfight.steering import centre_ring
from systems.pilots import add_actor, equip
from systems.real_flight.trim import trim_for_start
from systems.resources import resource
from systems.seats.hud import notify

_CORE = {channel.name: channel for channel in CORE.channels}


def _places(chosen: Chosen, seed: int) -> tuple[int, ...]:
    """In survival and in a sortie, all the players are on one side."""
    kind = kind_of(chosen, seed)
    allies, enemies = forces_of(chosen, kind)
    return (1 + allies, enemies) if kind in ("duel", "team") else (1 + allies,)


def _stand_in(entity: int, chosen: Chosen) -> None:
    if esper.has_component(entity, Health):
        put_in_charge(
            entity, chosen["ally_skill" if esper.component_for_entity(entity, Team) == OURS else "skill"]
        )


def _arrive(sort: str) -> int | None:
    entry = entry_of(sort)
    if entry is None:
        return None
    blueprint = blueprint_of(entry.sort)
    entity = add_actor(ROLE, entry.spawn, entry, entry.team, sort=sort_of(entry))
    arm(entity, entry.sort, blueprint, "", entry.is_objective)
    if blueprint.airframe:
        equip(entity, Commands(), Assist())
        trim_for_start(entity)
    return entity


def _read_state(entity: int) -> tuple[float, Fate | None, bool]:
    health = esper.try_component(entity, Health)
    combatant = esper.component_for_entity(entity, Combatant)
    return round(health.share, 4) if health else 0, combatant.fate, combatant.is_objective


def _write_state(entity: int, state: tuple[float, Fate | None, bool]) -> None:
    """The hits have mostly done this already. It is for one who comes late, and for what no hit does."""
    share, fate, is_objective = state
    esper.component_for_entity(entity, Combatant).is_objective = is_objective
    health = esper.try_component(entity, Health)
    if fate:
        eliminate(entity, fate)
    elif health and share == 1 and esper.component_for_entity(entity, Harm).whole:
        repair(entity)
    elif health and share:
        health.points = share * health.most


def _write_kills(entity: int, kills: int) -> None:
    record = esper.component_for_entity(entity, Record)
    if kills > record.kills:
        record.killed_at = resource(Clock).seconds
    record.kills = kills


def _write_result(entity: int, results: list[bool]) -> None:
    esper.component_for_entity(entity, Score).results = results[:1]


def _write_notice(entity: int, recorded: list[Any]) -> None:
    for message in messages_in(recorded):
        notify(entity, message)


BATTLE_TOGETHER = Together(
    places=_places,
    stand_in=_stand_in,
    taken_over=centre_ring,
    host_systems=(Arrivals, Waves, MidAirs, Leaving, Tallying, Objectives),
    public_channels=(
        Channel(
            "state",
            Combatant,
            _read_state,
            _write_state,
            tuple[Annotated[float, Between(0, 1)], Fate | None, bool],
        ),
    ),
    private_channels=(
        _CORE["points"],
        _CORE["objective"],
        Channel("notice", Hud, _CORE["notice"].read, _write_notice, RecordedMessages, []),
        Channel(
            "kills",
            Record,
            lambda entity: esper.component_for_entity(entity, Record).kills,
            _write_kills,
            Count,
            0,
        ),
        Channel(
            "result",
            Score,
            lambda entity: list(esper.component_for_entity(entity, Score).results),
            _write_result,
            list[bool],
            [],
        ),
    ),
    arrivals={ROLE: _arrive},
)
