"""What a pilot sees in one look round, and whom it then goes for."""

import math

import esper

from components.aerobatics import Target
from components.chance import Chance
from components.combat import Health, Hull
from components.dogfight import (
    FIGHTERS,
    Combatant,
    Follower,
    Harm,
    Leader,
    Lookout,
    Mind,
    Sighting,
)
from components.motion import Clock, Pose, Velocity
from components.pilots import Pilot, Team
from components.sky import TimeOfDay
from components.space import FORWARD, Vector
from components.terrain import HeightField
from systems.dogfight.arena import closed_deck
from systems.dogfight.gunnery import acceleration_of
from systems.resources import optional_resource, resource

#: The cosine of the angle from the nose beyond which a pilot must turn round to see.
_BEHIND = math.cos(math.radians(135))
#: What has gone out of sight is guessed at for so many seconds.
_MEMORY_SECONDS = 7
#: Cloud hides nothing nearer than this many metres.
_IN_CLOUD = 250
_NIGHT_SHARE = 0.6
#: An enemy is a threat within so many metres, if its path is within this cosine of the way here.
_THREAT_RANGE = 750
_THREAT_CONE = math.cos(math.radians(40))
#: A wingman who covers goes for those within so many metres of the leader.
_COVER_RANGE = 800
#: In metres: what it costs a target to be behind, or to be another's already; and what keeping one gains.
_FOR_BEHIND = 450
_FOR_TAKEN = 600
_FOR_KEPT = 350
_FOR_RAIDED = 1500


def look_round(entity: int, lookout: Lookout) -> None:
    now = resource(Clock).seconds
    chance = resource(Chance)["pilots"]
    skill = lookout.skill
    pose = esper.component_for_entity(entity, Pose)
    here = pose.position
    nose = pose.orientation.xform(FORWARD)
    side = esper.component_for_entity(entity, Team)
    harm = esper.component_for_entity(entity, Harm)
    watched = (lookout.target, lookout.threat, harm.attacker if now - harm.hit_at < 2 else 0)
    turns_round = chance.random() < skill.lookout
    time = optional_resource(TimeOfDay)
    sight = skill.sight * (_NIGHT_SHARE + (1 - _NIGHT_SHARE) * time.daylight if time else 1)

    seen = {}
    for other, (team, _, there) in esper.get_components(Team, Health, Pose):
        if team == side:
            continue
        offset = there.position - here
        distance = offset.length()
        is_faced = turns_round or other in watched or offset.dot(nose) > _BEHIND * distance
        if distance < sight and is_faced and _has_clear_line(here, there.position, distance):
            seen[other] = _sighting(other, there.position, now)
        elif (known := lookout.seen.get(other)) and now - known.second < _MEMORY_SECONDS:
            seen[other] = known
    lookout.seen = dict(sorted(seen.items()))
    lookout.threat = _worst_threat(lookout, here)
    lookout.target = _best_target(entity, lookout, here, nose)
    error = math.radians(skill.wobble)
    lookout.aim_error = Vector(chance.gauss(0, error), chance.gauss(0, error), chance.gauss(0, error))
    lookout.next_look = now + skill.reaction - 0.01
    lookout.has_news = True


def _sighting(entity: int, place: Vector, now: float) -> Sighting:
    combatant = esper.component_for_entity(entity, Combatant)
    airframe = esper.component_for_entity(entity, Harm).whole
    return Sighting(
        entity,
        combatant.sort,
        now,
        place,
        esper.component_for_entity(entity, Velocity).linear,
        acceleration_of(entity),
        esper.component_for_entity(entity, Hull).radius,
        airframe.cruise_speed if airframe else 0,
        combatant.is_objective,
    )


def _has_clear_line(here: Vector, there: Vector, distance: float) -> bool:
    low, high = sorted((here.y, there.y))
    terrain = resource(HeightField)
    if low < terrain.ceiling:
        for share in (0.25, 0.5, 0.75):
            between = here + (there - here) * share
            if between.y < terrain.land_at(between.x, between.z):
                return False
    deck = closed_deck()
    return not (deck and distance > _IN_CLOUD and high > deck.base and low < deck.top)


def _worst_threat(lookout: Lookout, here: Vector) -> int:
    threats = [
        (distance, each.entity)
        for each in lookout.seen.values()
        if each.sort in FIGHTERS
        and (distance := (here - each.position).length()) < _THREAT_RANGE
        and each.velocity.normalized().dot(here - each.position) > _THREAT_CONE * distance
    ]
    return min(threats, default=(0, 0))[1]


def _best_target(entity: int, lookout: Lookout, here: Vector, nose: Vector) -> int:
    mind = esper.try_component(entity, Mind)
    if (mind is None or mind.is_lent) and (chosen := _chosen_by(entity, lookout)):
        return chosen
    wanted = list(lookout.seen.values())
    if follower := esper.try_component(entity, Follower):
        order = esper.component_for_entity(follower.leader, Leader).order
        if order == "attack" and (chosen := _chosen_by(follower.leader, lookout)):
            return chosen
        wanted = [each for each in wanted if each.sort in FIGHTERS]  # The objectives are the leader's.
        if order == "cover":
            leader = esper.component_for_entity(follower.leader, Pose).position
            wanted = [each for each in wanted if (each.position - leader).length() < _COVER_RANGE]
    raids = bool(mind and mind.raids) or esper.has_component(entity, Pilot)
    taken = [other.target for each, other in esper.get_component(Lookout) if each != entity]

    def cost(each: Sighting) -> float:
        offset = each.position - here
        metres = offset.length() + _FOR_BEHIND * (1 - offset.normalized().dot(nose))
        metres += _FOR_TAKEN * taken.count(each.entity) - _FOR_KEPT * (each.entity == lookout.target)
        if each.sort in FIGHTERS:
            return metres - _FOR_RAIDED * (each.entity == lookout.threat and raids)
        return metres + (-_FOR_RAIDED / 2 if raids and each.is_objective else _FOR_RAIDED)

    return min(wanted, key=cost).entity if wanted else 0


def _chosen_by(pilot: int, lookout: Lookout) -> int:
    target = esper.try_component(pilot, Target)
    return target.entity if target and target.entity in lookout.seen else 0
