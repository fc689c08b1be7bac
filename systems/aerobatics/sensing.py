"""What a maneuver can see of other things: its target and its leader."""

from typing import NamedTuple

import esper

from components.aerobatics import Target
from components.combat import Health
from components.formation import Wingman
from components.gates import GateCourse
from components.motion import Pose, Velocity
from components.pilots import Team
from components.scoring import Score
from components.space import Vector
from systems.resources import optional_resource


class Sighting(NamedTuple):
    position: Vector
    velocity: Vector


def leader_of(entity: int) -> Sighting | None:
    wingman = esper.try_component(entity, Wingman)
    return _sighting(wingman.leader) if wingman else None


def target_of(entity: int) -> Sighting | None:
    """Its own `Target`; or else its next ring or gate; or else the nearest enemy."""
    if chosen := esper.try_component(entity, Target):
        return _sighting(chosen.entity)
    return _next_gate(entity) or _nearest_enemy(entity)


def _sighting(entity: int) -> Sighting | None:
    pose = esper.try_component(entity, Pose) if esper.entity_exists(entity) else None
    if pose is None:
        return None
    velocity = esper.try_component(entity, Velocity) or Velocity()
    return Sighting(Vector(pose.position), Vector(velocity.linear))


def _next_gate(entity: int) -> Sighting | None:
    course = optional_resource(GateCourse)
    score = esper.try_component(entity, Score)
    if course is None or score is None or len(score.results) >= len(course.gates):
        return None
    return Sighting(Vector(course.gates[len(score.results)].centre), Vector(0))


def _nearest_enemy(entity: int) -> Sighting | None:
    own = esper.try_component(entity, Team)
    if own is None:
        return None
    place = esper.component_for_entity(entity, Pose).position
    enemies = [
        ((pose.position - place).length(), other)
        for other, (team, health, pose) in esper.get_components(Team, Health, Pose)
        if team != own and health.points > 0
    ]
    return _sighting(min(enemies)[1]) if enemies else None
