"""What every pilot minds, whatever the tactic: other aircraft, the arena, its speed, and the ground."""

import esper

from components.autopilot import Pointing
from components.combat import Health, Hull
from components.motion import Pose, Velocity
from components.real_flight import Airflow, Airframe
from components.space import GRAVITY, UP, Vector, clamp
from systems.autopilot.clearance import least_slope, with_slope
from systems.dogfight.arena import TURNING_BACK, ceiling, way_back
from systems.real_flight.wing import stall_speed

#: It dodges what would pass within so many metres, in so many seconds.
_ROOM = 14
_DODGE_SECONDS = 1.7
_LOOKED_AT = 420
#: Between these many stall speeds, the steepest climb goes from a shallow dive to straight up.
_SLOW = (1.2, 2.1)
#: The speed that counts is what a climb will have left after so many seconds.
_FORESEEN_SECONDS = 1.5
#: Between these shares of the top speed, the throttle closes and the steepest dive goes to none.
_FAST = (0.8, 0.95)
#: As a sine: how far its path may sink below the safe one before it gives up its turn to pull out.
_TOLERANCE = 0.06
_STILL = Vector(0)


def keep_in_arena(place: Vector, pointing: Pointing) -> None:
    assert pointing.direction
    back = way_back(place)
    if back.length() > TURNING_BACK and pointing.direction.dot(back) < 0.3 * back.length():
        _redirect(pointing, with_slope(back, pointing.direction.y, back))
    steepest = clamp((ceiling() - place.y) / 150, -0.4, 1)
    if pointing.direction.y > steepest:
        _redirect(pointing, with_slope(pointing.direction, steepest, back))


def dodge(entity: int, pointing: Pointing) -> None:
    pose = esper.component_for_entity(entity, Pose)
    here = pose.position
    motion = esper.component_for_entity(entity, Velocity).linear
    for other, (_, hull, there, velocity) in esper.get_components(Health, Hull, Pose, Velocity):
        offset = there.position - here
        if offset.length() > _LOOKED_AT or other == entity or offset.dot(motion) < -8 * motion.length():
            continue
        closing = motion - velocity.linear
        seconds = clamp(offset.dot(closing) / (closing.length_squared() or 1), 0, _DODGE_SECONDS)
        miss = offset - closing * seconds
        if miss.length() < _ROOM + hull.radius:
            course = motion.normalized()
            away = course * miss.dot(course) - miss + pose.orientation.xform(Vector(0.5, 1, 0))
            _redirect(pointing, (course + away.normalized() * 0.6).normalized())
            pointing.pull = 1
            return


def keep_flying(entity: int, pointing: Pointing) -> bool:
    """Neither too slow nor too fast, and clear of the ground. True if the ground is what it minds."""
    assert pointing.direction
    airframe = esper.component_for_entity(entity, Airframe)
    air = esper.component_for_entity(entity, Airflow)
    pose = esper.component_for_entity(entity, Pose)
    motion = esper.component_for_entity(entity, Velocity).linear
    course = motion.normalized()
    canopy = pose.orientation.xform(UP)
    ahead = course if abs(course.y) < 0.95 else canopy

    stalling = stall_speed(airframe, density=air.density)
    soon = air.speed - _FORESEEN_SECONDS * GRAVITY * max(course.y - 0.3, 0)
    steepest = 1.2 * _share(soon / stalling, *_SLOW) - 0.2
    if steepest < max(course.y, 0):
        pointing.throttle = 1
        pointing.pull = 1 if steepest < course.y else pointing.pull
    haste = _share(air.indicated / airframe.limits.top_speed, *_FAST)
    pointing.throttle = min(pointing.throttle, 1 - haste)
    slope = clamp(pointing.direction.y, haste * 1.1 - 1, steepest)

    speed = motion.length()
    needed = least_slope(pose.position, course, speed, stalling)
    in_danger = course.y < needed - _TOLERANCE
    if in_danger:
        level = with_slope(ahead, 0, canopy) * 2 + with_slope(pointing.direction, 0, ahead)
        _redirect(pointing, with_slope(level, clamp(needed + 0.3, 0.1, 0.9), ahead))
        pointing.pull = 1
        pointing.throttle = 1 - haste
        return True
    if pointing.direction.dot(course) < 0.97 and needed > -1:
        needed = max(needed, least_slope(pose.position, pointing.direction, speed, stalling))
    slope = max(slope, needed)
    if slope != pointing.direction.y:
        _redirect(pointing, with_slope(pointing.direction, slope, ahead))
    return False


def _share(value: float, low: float, high: float) -> float:
    return clamp((value - low) / (high - low), 0, 1)


def _redirect(pointing: Pointing, direction: Vector) -> None:
    pointing.direction = direction
    pointing.swing = _STILL
