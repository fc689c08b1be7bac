"""A battle: its ground, its sides, and the rules of the fight."""

from functools import partial
from typing import Any

import esper

from components.autopilot import Skyline
from components.chance import Chance
from components.combat import Guns, Health
from components.dogfight import (
    FIGHTERS,
    Battle,
    Combatant,
    Entry,
    Greyout,
    Harm,
    Leader,
    Record,
    Roster,
    Spectator,
)
from components.motion import Clock, Pose
from components.network import Player
from components.obstacles import Obstacles
from components.pilots import OURS, Actor, Team
from components.real_flight import Airframe
from components.scoring import Score
from game.features.dogfight.choices import OPTIONS, challenge_name, title_of
from game.features.dogfight.machines import blueprint_of, dogfight_tuning
from game.features.dogfight.messages import MESSAGES
from game.features.dogfight.plans import in_formation, next_wave, plan_for
from game.features.dogfight.replays import CHANNELS, ROLES
from game.rounds.feature import Feature
from game.rounds.music import Music
from game.rounds.setup import Setup
from systems.dogfight.arrivals import Arrivals, arm
from systems.dogfight.collisions import MidAirs
from systems.dogfight.greyout import GreyingOut
from systems.dogfight.gunnery import Gunners, Triggers
from systems.dogfight.harm import Crashing, Harming, Smoking
from systems.dogfight.objectives import ArenaWarnings, Leaving, Objectives, Tallying, Waves
from systems.dogfight.pilots import FirstLook, Piloting
from systems.dogfight.requests import AutopilotGauge, Orders, TargetChoice
from systems.dogfight.spectating import Spectating
from systems.dogfight.steering import living_target
from systems.dogfight.touch import FightButtons
from systems.music import threat
from systems.obstacles.collisions import Collisions
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots, seats
from systems.resources import add_resource, resource

#: A gunner's aim is so many times worse than a pilot's of the same skill.
_GUNNERS_WOBBLE = 1.6


def _lay_out(setup: Setup) -> None:
    """Each pilot after the first takes the place of one of the game's own, while there are any."""
    plan = plan_for(setup.options, setup.seed, setup.draw)
    waiting = sorted(plan.entries, key=lambda entry: entry.at)
    spare = [0, 0]
    for entity in pilots():
        team = Team(esper.component_for_entity(entity, Team) != OURS)
        places = (each for each in waiting if each.team == team and each.sort in FIGHTERS and not each.at)
        taken = next(places, None) if spare[team] or team != OURS else None
        if taken:
            waiting.remove(taken)
        own = in_formation(plan.starts[team], spare[team], setup.options["aircraft"])
        spare[team] += 1
        equip(entity, team, own, Leader(), Score(challenge_name(setup.options, setup.seed), 1))
    add_resource(Battle(plan, waiting, resource(Clock).seconds))
    add_resource(Roster(dogfight_tuning().skills))


BATTLE = Feature(
    "battle",
    needs=("ground",),
    build=_lay_out,
    systems={Phase.COMBAT: [MidAirs]},
    options=OPTIONS,
    title=title_of,
    task_key=lambda chosen: tuple(
        chosen[key] for key in ("round", "sortie", "number", "skill", "allies", "enemies")
    ),
)


def _build(setup: Setup) -> None:
    options = setup.options
    battle = resource(Battle)
    resource(Obstacles).solid = True
    add_resource(Skyline())
    for entity in pilots():
        airframe = esper.component_for_entity(entity, Airframe)
        blueprint = blueprint_of(options["aircraft"])._replace(airframe=airframe)
        arm(entity, options["aircraft"], blueprint, options["stand_in"] if setup.is_automatic else "")
    sorts = {*FIGHTERS, *(entry.sort for entry in battle.waiting)}
    arrivals = Arrivals({sort: blueprint_of(sort) for sort in sorts})
    arrivals.process()
    skills = dogfight_tuning().skills
    add_systems(
        Phase.STEERING, Gunners(_GUNNERS_WOBBLE * skills.get(options["skill"], skills["veteran"]).wobble)
    )
    add_systems(Phase.RULES, Collisions(Combatant))
    add_systems(Phase.RESPAWN, Crashing(), Tallying(), arrivals)
    if battle.plan.kind == "survival":
        add_systems(Phase.RESPAWN, Waves(partial(next_wave, options, resource(Chance)["waves"], battle.plan)))
    if setup.watched:
        add_systems(Phase.HUD, Smoking())
    if setup.watched and setup.is_automatic:
        add_systems(Phase.HUD, AutopilotGauge())
    if setup.watched and setup.is_shared:
        for entity in seats():
            equip(entity, Spectator())
        add_systems(Phase.CAMERA, Spectating())


def _health_of(entity: int) -> float:
    health = esper.try_component(entity, Health)
    return health.points if health else 0


def _trace(entity: int) -> dict[str, Any]:
    guns = esper.try_component(entity, Guns)
    harm = esper.component_for_entity(entity, Harm)
    score = esper.component_for_entity(entity, Score)
    target = living_target(entity)
    others = [
        {
            "id": actor.serial,
            "type": combatant.sort,
            **({"name": player.name} if (player := esper.try_component(other, Player)) else {}),
            **dict(zip("xyz", pose.position, strict=True)),
            "team": int(team),
            "health": _health_of(other),
        }
        for other, (combatant, actor, team, pose) in sorted(
            esper.get_components(Combatant, Actor, Team, Pose)
        )
        if other != entity
    ]
    return {
        "team": int(esper.component_for_entity(entity, Team)),
        "health": _health_of(entity),
        "damage": {"engine": harm.engine, "left_wing": harm.left_wing, "right_wing": harm.right_wing},
        "greyout": esper.component_for_entity(entity, Greyout).level,
        "ammo": guns.mounted[0].ammo if guns else 0,
        "kills": esper.component_for_entity(entity, Record).kills,
        "target": esper.component_for_entity(target, Actor).serial if target else None,
        "others": others,
        "fate": esper.component_for_entity(entity, Combatant).fate,
        "score": score.points,
        "outcome": score.outcome,
    }


FIGHTING = Feature(
    "dogfight",
    needs=("battle", "real_flight", "combat"),
    build=_build,
    systems={
        Phase.LAYOUT: [FightButtons],
        Phase.PILOTS: [TargetChoice, Orders, Piloting],
        Phase.STEERING: [GreyingOut, Triggers],
        Phase.COMBAT: [Harming],
        Phase.BOUNDS: [Leaving],
        Phase.RESET: [FirstLook],
        Phase.HUD: [ArenaWarnings],
        Phase.SCORING: [Objectives],
    },
    messages=MESSAGES,
    trace=_trace,
    hud_fields=("objective", "warning"),
    view=f"{__package__}.view:BATTLE",
    music=Music("combat", threat(Entry, reach=1200, is_enemy=lambda entry: entry.team != OURS)),
    channels=CHANNELS,
    roles=ROLES,
)
