"""Makes each combatant: the pilots' aircraft as a battle begins, and the game's own when their time comes."""

from collections.abc import Mapping

import esper

from components.aerobatics import Maneuver
from components.autopilot import Autopilot, Pointing
from components.combat import Gun, Guns, Health
from components.commands import Commands
from components.dogfight import (
    FIGHTERS,
    SKILLS,
    Battle,
    Blueprint,
    Combatant,
    Entry,
    Follower,
    Greyout,
    Harm,
    Leader,
    Lookout,
    Mind,
    Record,
    Roster,
)
from components.motion import Clock
from components.pilots import Team
from components.real_flight import Assist
from systems.dogfight.pilots import HAND_TICKS
from systems.pilots import add_actor, equip
from systems.real_flight.air import sense_air
from systems.real_flight.trim import trim_for_start
from systems.resources import resource

ROLE = "combatant"


def sort_of(entry: Entry) -> str:
    """An actor's sort, which is all that a replay has to draw it by."""
    return f"{entry.sort} {int(entry.team)}{' objective' * entry.is_objective}"


def arm(entity: int, sort: str, blueprint: Blueprint, pilot: str, is_objective: bool = False) -> None:
    """With no `pilot`, an aircraft is flown by its commands."""
    equip(entity, Combatant(sort, is_objective), Harm(blueprint.airframe))
    equip(entity, blueprint.hull, Health(blueprint.health, blueprint.health))
    if blueprint.weapon:
        equip(entity, Guns([Gun(blueprint.weapon, blueprint.weapon.magazine)]))
    if blueprint.airframe:
        equip(entity, blueprint.airframe, blueprint.outline, Greyout())
        put_in_charge(entity, pilot)
    if sort in FIGHTERS:
        equip(entity, Record())


def put_in_charge(entity: int, pilot: str) -> None:
    skills = resource(Roster).skills
    skill = skills.get(pilot, skills[SKILLS[-1]])  # A program has an ace's eyes.
    equip(entity, Lookout(skill), Pointing(every=HAND_TICKS if pilot else 1))
    if pilot:
        equip(entity, Mind(pilot))


class Arrivals(esper.Processor):
    def __init__(self, blueprints: Mapping[str, Blueprint]) -> None:
        self.blueprints = blueprints

    def process(self) -> None:
        battle = resource(Battle)
        while battle.waiting and battle.waiting[0].at <= resource(Clock).seconds - battle.began:
            self._bring(battle.waiting.pop(0))

    def _bring(self, entry: Entry) -> None:
        blueprint = self.blueprints[entry.sort]
        entity = add_actor(ROLE, entry.spawn, entry, entry.team, sort=sort_of(entry))
        arm(entity, entry.sort, blueprint, entry.pilot, entry.is_objective)
        if blueprint.airframe is None:
            return
        equip(entity, Commands(), Assist(), Autopilot(), Maneuver(through_stick=True))
        esper.component_for_entity(entity, Mind).raids = entry.raids
        trim_for_start(entity)
        sense_air(entity)
        leaders = [
            each for each, (_, team) in sorted(esper.get_components(Leader, Team)) if team == entry.team
        ]
        if leaders and entry.sort in FIGHTERS:
            others = sum(follower.leader == leaders[0] for _, follower in esper.get_component(Follower))
            equip(entity, Follower(leaders[0], others))
