"""A fight as numbers for a learner. Right and up are positive, as on the stick and the pedals."""

import math

import esper

from components.combat import Guns, Health
from components.motion import Pose
from components.space import Vector, attitude_of, clamp
from systems.dogfight.arena import TURNING_BACK, way_back

COMBAT_NAMES = (
    *("health", "ammo", "centre_right", "centre_ahead"),
    *("target_seen", "target_right", "target_above", "target_ahead", "target_distance"),
    *("course_right", "course_above", "course_ahead", "lead_right", "lead_above"),
)


def combat_readings(entity: int, target: tuple[Vector, Vector, Vector] | None) -> tuple[float, ...]:
    """`target` is the offset to aim at, the offset to the target itself, and its velocity."""
    pose = esper.component_for_entity(entity, Pose)
    health = esper.try_component(entity, Health)
    guns = esper.try_component(entity, Guns)
    back = way_back(pose.position) / TURNING_BACK
    heading = math.radians(attitude_of(pose.orientation).yaw)
    own = (
        health.share if health else 0,
        guns.mounted[0].ammo / guns.mounted[0].weapon.magazine if guns else 0,
        back.x * math.cos(heading) - back.z * math.sin(heading),
        -back.x * math.sin(heading) - back.z * math.cos(heading),
    )
    if target is None:
        return (*own, *[0] * (len(COMBAT_NAMES) - len(own)))
    aim, offset, motion = map(pose.orientation.conjugate().xform, target)
    way = offset.normalized()
    errors = (clamp(math.degrees(math.atan2(aside, -aim.z)) / 10, -1, 1) for aside in (aim.x, aim.y))
    course = motion / 100
    return (*own, 1, way.x, way.y, -way.z, offset.length() / 1000, course.x, course.y, -course.z, *errors)
