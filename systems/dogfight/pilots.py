"""The game's own pilots: each looks, chooses and flies, ten times a second, and they take turns."""

import math

import esper

from components.aerobatics import Maneuver
from components.autopilot import Autopilot, Pointing
from components.chance import Chance
from components.combat import Health
from components.commands import Commands
from components.dogfight import Battle, Combatant, Follower, Lookout, Mind
from components.motion import Clock, Pose, Spawn, Velocity
from components.pilots import Actor, PilotPrograms
from components.real_flight import Controls
from components.respawn import Spawned
from components.space import UP, Vector, clamp, degrees_between, facing
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.figure import Figure
from systems.dogfight.airmanship import dodge, keep_flying, keep_in_arena
from systems.dogfight.choices import choose, fly_tactic, rest_from_figures, take_up
from systems.dogfight.fight import Enemy, Fight
from systems.dogfight.sight import look_round
from systems.events import events
from systems.remote import local
from systems.resources import resource

THINK_TICKS = 6
#: The game's pilots move the controls in one tick of so many.
HAND_TICKS = 3
#: A pilot who dithers does so for this many times its reaction, in a wide, level turn.
_DITHERING = 5
_DITHER_TURN = 0.12
_LONGEST_FIGURE_SECONDS = 8
#: It fires while the nose is within this share of the target's size of the lead, and its wobble.
_NEAR_ENOUGH = 0.7
#: A place in a formation is so many metres to the side and behind, for each rank.
_RANK = Vector(38, 4, 26)


class Piloting(esper.Processor):
    """A person's aircraft only looks, so that a tactic from the tray has something to go by."""

    def process(self) -> None:
        clock = resource(Clock)
        due = [
            (actor.serial, entity, lookout)
            for entity, (lookout, actor, _) in local(esper.get_components(Lookout, Actor, Health))
            if (clock.ticks + actor.serial) % THINK_TICKS == 0
        ]
        for _, entity, lookout in sorted(due):
            if clock.seconds >= lookout.next_look:
                look_round(entity, lookout)
            if mind := esper.try_component(entity, Mind):
                _think(entity, mind, lookout)


class FirstLook(esper.Processor):
    """So that a program's first observation has the enemy in it."""

    def process(self) -> None:
        for spawned in events(Spawned):
            look_round(spawned.entity, esper.component_for_entity(spawned.entity, Lookout))


def _think(entity: int, mind: Mind, lookout: Lookout) -> None:
    fight = Fight(entity)
    program = resource(PilotPrograms).by_name.get(mind.pilot)
    if esper.component_for_entity(entity, Autopilot).figure:
        _sit_out_figure(fight, mind)
    elif program:
        program(fight)
    elif fight.aircraft == "bomber":
        _fly_route(fight)
    elif fight.target:
        _do_battle(fight, mind, lookout)
    else:
        _patrol(fight, mind)
    lookout.has_news = False
    if fight.wish.action:
        _work_by_hand(entity, mind, fight.wish.action)
    else:
        _point(fight, mind, lookout)


def _sit_out_figure(fight: Fight, mind: Mind) -> None:
    """One that has no end of its own is left after a while."""
    rest_from_figures(mind, fight.seconds)
    maneuver = esper.component_for_entity(fight.entity, Maneuver)
    system = resource(Catalogue).systems.get(mind.tactic)
    if maneuver.open_ended and isinstance(system, Figure) and fight.elapsed > _LONGEST_FIGURE_SECONDS:
        maneuver.finished = True
        maneuver.inverted = False


def _do_battle(fight: Fight, mind: Mind, lookout: Lookout) -> None:
    skill = lookout.skill
    if lookout.has_news and not mind.is_lent:
        choose(fight, mind, skill)
        is_unsure = resource(Chance)["pilots"].random() < skill.hesitation * skill.reaction
        if is_unsure and fight.target.off_nose > 30:
            mind.dithers_until = fight.seconds + _DITHERING * skill.reaction
    if fight.seconds < mind.dithers_until:
        toward = (fight.target.position - fight.position).normalized()
        fight.head(fight.nose + toward * _DITHER_TURN, climb=0)
        fight.throttle(0.6)
    else:
        fly_tactic(fight, mind)


def _patrol(fight: Fight, mind: Mind) -> None:
    """With nothing in sight it keeps by its leader, or else goes where the enemy is to be expected."""
    if not mind.is_lent:
        take_up(mind, "", fight.seconds)
    follower = esper.try_component(fight.entity, Follower)
    if follower and esper.has_component(follower.leader, Health):
        _keep_station(fight, follower)
        return
    plan = resource(Battle).plan
    objectives = [
        pose.position
        for _, (combatant, _, pose) in sorted(esper.get_components(Combatant, Health, Pose))
        if combatant.is_objective
    ]
    x, _, z = objectives[0] if objectives else plan.route[1]
    fight.head_for((x, plan.starts[0].position.y, z))
    fight.ease(0.6)


def _keep_station(fight: Fight, follower: Follower) -> None:
    leader = esper.component_for_entity(follower.leader, Pose).position
    motion = esper.component_for_entity(follower.leader, Velocity).linear
    place = leader + facing(motion).xform(formation_offset(follower.place))
    fight.head_for(place + motion * 2.5)
    behind = (place - fight.position).dot(motion.normalized())
    fight.throttle(0.7 + 0.02 * behind + 0.12 * (motion.length() - fight.velocity.length()))


def formation_offset(place: int) -> Vector:
    """In the leader's frame. The first wingman is on the right."""
    rank, side = divmod(place + 2, 2)
    return Vector(_RANK.x * rank * (1 - 2 * side), _RANK.y * rank, _RANK.z * rank)


def _fly_route(fight: Fight) -> None:
    """A bomber keeps to a line of its own, beside the route."""
    start, end = resource(Battle).plan.route
    own = esper.component_for_entity(fight.entity, Spawn).position
    along = (end - start).normalized()
    fight.head_for(own + along * ((fight.position - own).dot(along) + 500) + UP * 30)
    fight.throttle(clamp(0.7 + 0.2 * (fight.cruise_speed - fight.speed), 0, 1))
    fight.ease(0.6)


def _point(fight: Fight, mind: Mind, lookout: Lookout) -> None:
    wish = fight.wish
    pointing = esper.component_for_entity(fight.entity, Pointing)
    pointing.direction = wish.direction
    pointing.swing = wish.swing
    pointing.throttle = wish.throttle
    pointing.pull = wish.pull * lookout.skill.pull
    keep_in_arena(fight.position, pointing)
    if fight.aircraft != "bomber":
        dodge(fight.entity, pointing)
    keep_flying(fight.entity, pointing)
    mind.firing = not mind.is_lent and any(_has_shot(fight, each, lookout) for each in _in_sights(fight))


def _in_sights(fight: Fight) -> tuple[Enemy, ...]:
    return tuple(enemy for enemy in (fight.target, fight.threat) if enemy and enemy.off_nose < 25)


def _has_shot(fight: Fight, enemy: Enemy, lookout: Lookout) -> bool:
    """What is larger or stands still is worth a longer shot."""
    reach = lookout.skill.firing_range * (1 if enemy.speed > 1 else 1.6)
    allowed = math.degrees(_NEAR_ENOUGH * enemy.size / enemy.distance) + lookout.skill.wobble
    return enemy.distance < reach and degrees_between(fight.nose, fight.lead_on(enemy)) < allowed


def _work_by_hand(entity: int, mind: Mind, action: list[float]) -> None:
    axes = esper.component_for_entity(entity, Commands).axes
    axes["stick_x"], axes["stick_y"], axes["rudder"], throttle, fire = action
    esper.component_for_entity(entity, Controls).throttle = (throttle + 1) / 2
    esper.component_for_entity(entity, Pointing).direction = None
    mind.firing = fire > 0
