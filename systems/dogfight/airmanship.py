"""What every pilot minds, whatever the tactic: other aircraft, the arena, its speed, and the ground."""

import math

import esper

from components.autopilot import Pointing
from components.combat import Health, Hull
from components.motion import Pose, Velocity
from components.real_flight import Airflow, Airframe
from components.space import GRAVITY, STILL, UP, Vector, clamp, orientation_of
from systems.autopilot.clearance import least_slope, with_slope
from systems.dogfight.arena import TURNING_BACK, ceiling, way_back
from systems.dogfight.gunnery import acceleration_of
from systems.real_flight.wing import stall_speed

#: In metres. Nothing further off could be met before the next look.
_LOOKED_AT = 420
#: Between these many stall speeds, the steepest climb goes from a shallow dive to straight up.
_SLOW = (1.2, 2.1)
#: The speed that counts is what a climb will have left after so many seconds.
_FORESEEN_SECONDS = 1.5
#: Between these shares of the top speed, the throttle closes and the steepest dive goes to none.
_FAST = (0.8, 0.95)
#: As a sine: how far its path may sink below the safe one before it gives up its turn to pull out.
_TOLERANCE = 0.06
#: A path that is bending downward counts as it will be after so many seconds.
_SINKING_SECONDS = 0.7
#: An aircraft is low where it may dive no more steeply than this sine.
_LOW = -0.9


def keep_in_arena(place: Vector, pointing: Pointing) -> None:
    assert pointing.direction
    back = way_back(place)
    if back.length() > TURNING_BACK and pointing.direction.dot(back) < 0.3 * back.length():
        _redirect(pointing, with_slope(back, pointing.direction.y, back))
    steepest = clamp((ceiling() - place.y) / 150, -0.4, 1)
    if pointing.direction.y > steepest:
        _redirect(pointing, with_slope(pointing.direction, steepest, back))


def dodge(entity: int, pointing: Pointing, soon: float = 1.7, room: float = 14) -> None:
    """Whatever would pass within `room` metres, in `soon` seconds."""
    pose = esper.component_for_entity(entity, Pose)
    here = pose.position
    motion = esper.component_for_entity(entity, Velocity).linear
    for other, (_, hull, there, velocity) in esper.get_components(Health, Hull, Pose, Velocity):
        offset = there.position - here
        if offset.length() > _LOOKED_AT or other == entity or offset.dot(motion) < -8 * motion.length():
            continue
        closing = motion - velocity.linear
        seconds = clamp(offset.dot(closing) / (closing.length_squared() or 1), 0, soon)
        miss = offset - closing * seconds
        if miss.length() < room + hull.radius:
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
    needed = least_slope(pose.position, course, speed, airframe)
    if min(course.y, (motion + acceleration_of(entity) * _SINKING_SECONDS).y / speed) < needed - _TOLERANCE:
        level = with_slope(ahead, 0, canopy) * 2 + with_slope(pointing.direction, 0, ahead)
        if needed > 0.15:  # The ground is rising, and may rise faster than the aircraft can.
            ways = (orientation_of(turn).xform(with_slope(ahead, 0, canopy)) for turn in (0, -60, 60))
            level = min(ways, key=lambda way: least_slope(pose.position, way, 1.5 * speed, airframe))
        _redirect(pointing, with_slope(level, clamp(needed + 0.3, 0.1, max(steepest, 0.15)), ahead))
        pointing.pull = 1
        pointing.throttle = 1 - haste
        return True
    if needed > _LOW and pointing.direction.dot(ahead) < 0.5:  # The shortest way round may be a dive.
        level = with_slope(ahead, 0, canopy)
        turn = math.copysign(55, level.cross(pointing.direction).y)
        _redirect(pointing, with_slope(orientation_of(turn).xform(level), clamp(slope, -0.3, 0.5), ahead))
        slope = pointing.direction.y
    if pointing.direction.dot(course) < 0.97 and needed > -1:
        needed = max(needed, least_slope(pose.position, pointing.direction, speed, airframe))
    slope = max(slope, min(needed, max(steepest, 0.1)))
    if slope != pointing.direction.y:
        _redirect(pointing, with_slope(pointing.direction, slope, ahead))
    return False


def _share(value: float, low: float, high: float) -> float:
    return clamp((value - low) / (high - low), 0, 1)


def _redirect(pointing: Pointing, direction: Vector) -> None:
    pointing.direction = direction
    pointing.swing = STILL
