"""Ordinary flying: banking to turn, and coming level from any attitude."""

import math

from components.autopilot import Task
from components.space import (
    GRAVITY,
    RIGHT,
    TICKS_PER_SECOND,
    UP,
    Vector,
    attitude_of,
    clamp,
    facing,
    wrapped,
)
from systems.autopilot.cockpit import CannotFlyError, Cockpit
from systems.autopilot.control import (
    closing_rate,
    hold_speed,
    most_roll_rate,
    rates_for_forces,
    set_stick,
    set_throttle,
    turn_at,
)
from systems.real_flight.trim import level_flight

#: The share of an error in the course, and in the climb, that is closed in a second.
_COURSE_GAIN = 0.7
_CLIMB_GAIN = 1.6
#: In g: the most that it pulls to change its climb, and pushes.
_PULL = 3.5
_PUSH = 1.3
#: It banks as though it carried at least this much of its weight, and so does not roll over to dive.
_LEAST_UPRIGHT = 0.6 * GRAVITY
_ROLL_RATE = 130
#: The sine of a climb so steep that no way is up.
_VERTICAL = 0.98
#: Degrees from level that count as level, in climb, bank and course.
_LEVEL = (1, 1.5, 2)
#: It dives or climbs at these angles to change its speed, where the throttle is not enough.
_DIVE = 14
_ZOOM = 25
_LOWEST_DIVE = 70
_CLIMBING_AWAY = math.sin(math.radians(20))
_LONGEST_TICKS = 45 * TICKS_PER_SECOND


def accelerate(
    cockpit: Cockpit, wanted: Vector, inverted: bool = False, roll_rate: float = _ROLL_RATE
) -> None:
    """Bend the path by an acceleration along the world's axes, with the ball in the middle."""
    if _unstall(cockpit):
        return
    path = cockpit.path_frame
    up = path.xform(UP)
    force = wanted + UP * GRAVITY
    course = cockpit.course
    bank_error = 0.0
    if abs(course.y) < _VERTICAL:
        skyward = (UP - course * course.y).normalized()
        lifted = force + skyward * max(_LEAST_UPRIGHT - force.dot(skyward), 0)
        canopy = -lifted if inverted else lifted
        bank_error = -math.degrees(math.atan2(canopy.dot(path.xform(RIGHT)), canopy.dot(up)))
    now = cockpit.turning()
    fastest = min(roll_rate, most_roll_rate(now))
    rolling = clamp(closing_rate(cockpit, now, 2, bank_error), -fastest, fastest)
    # A pilot who has far to roll unloads the wing until the lift points the right way.
    lift = force.dot(up) * max(math.cos(math.radians(bank_error)), 0)
    turn_at(cockpit, now, rates_for_forces(cockpit, now, path, lift, 0, rolling))


def _unstall(cockpit: Cockpit) -> bool:
    """The standard recovery from a spin: ailerons central, opposite rudder, and the stick eased."""
    yawing = cockpit.velocity.angular.y
    if not (cockpit.is_stalled and abs(yawing) > 30):
        return False
    set_stick(cockpit, -math.copysign(0.3, cockpit.air.attack), 0, math.copysign(1, yawing))
    return True


def steer(
    cockpit: Cockpit,
    yaw: float | None,
    climb: float,
    bank: float = 45,
    inverted: bool = False,
    strictly: bool = False,
) -> None:
    """Toward a course and an angle of climb through the air, at up to some bank. None keeps any course.

    In a push the same turn takes more bank. `strictly` turns less instead.
    """
    course = cockpit.course
    speed = cockpit.air.speed
    present = attitude_of(facing(course))
    rising = clamp(
        math.radians(climb - present.pitch) * _CLIMB_GAIN * speed, -_PUSH * GRAVITY, _PULL * GRAVITY
    )
    if abs(course.y) >= _VERTICAL:
        accelerate(cockpit, cockpit.path_frame.xform(UP) * _PULL * GRAVITY)
        return
    lift = clamp(GRAVITY + rising, 0, GRAVITY) if strictly else GRAVITY
    hardest = lift * math.tan(math.radians(bank))
    error = 0 if yaw is None else wrapped(yaw - present.yaw)
    leftward = clamp(math.radians(error) * _COURSE_GAIN * speed, -hardest, hardest)
    accelerate(cockpit, facing(course).xform(Vector(-leftward, rising, 0)), inverted)


def course_yaw(cockpit: Cockpit) -> float | None:
    """None where it is going too steeply up or down to have a course worth keeping."""
    course = attitude_of(facing(cockpit.course))
    return course.yaw if abs(course.pitch) < 45 else None


def is_level(cockpit: Cockpit, yaw: float | None, inverted: bool) -> bool:
    path = attitude_of(cockpit.path_frame)
    errors = (path.pitch, wrapped(path.roll - 180 * inverted), 0 if yaw is None else wrapped(path.yaw - yaw))
    return all(abs(error) < most for error, most in zip(errors, _LEVEL, strict=True))


def level_off(cockpit: Cockpit, yaw: float | None, speed: float, inverted: bool = False) -> Task:
    """In rough air it may never be quite level, so it is less and less particular."""
    for tick in range(_LONGEST_TICKS):
        path = attitude_of(cockpit.path_frame)
        nearly = max(abs(path.pitch), abs(wrapped(path.roll - 180 * inverted))) < 5
        if is_level(cockpit, yaw, inverted) or (nearly and tick > 5 * TICKS_PER_SECOND):
            return
        steer(cockpit, yaw, 0, inverted=inverted)
        hold_speed(cockpit, speed)
        yield


def pull_up(cockpit: Cockpit) -> Task:
    """As hard as the wing allows, until it is climbing clear of the ground ahead."""
    for _ in range(_LONGEST_TICKS):
        if cockpit.course.y > _CLIMBING_AWAY or cockpit.air.speed < 1.3 * cockpit.stall_speed:
            return
        accelerate(cockpit, facing(cockpit.course).xform(UP) * cockpit.lift_range()[1], roll_rate=math.inf)
        set_throttle(cockpit, 1)
        yield


def reach_speed(cockpit: Cockpit, yaw: float | None, speed: float, inverted: bool = False) -> Task:
    """It ends in a dive or a climb, if it needed one."""
    air = cockpit.air
    if air.speed > 1.08 * speed:
        while air.speed > speed * 1.03:
            steer(cockpit, yaw, min(_ZOOM, 6 + 1.5 * (air.speed - speed)), inverted=inverted)
            set_throttle(cockpit, 0)
            yield
        return
    dives = level_flight(cockpit.airframe, speed, cockpit.pose.position.y).throttle > 0.85
    for _ in range(_LONGEST_TICKS):
        if air.speed > 0.98 * speed:
            return
        if dives and cockpit.height < _LOWEST_DIVE:
            raise CannotFlyError("no_room_to_dive", speed=speed)
        steer(cockpit, yaw, -_DIVE * dives, inverted=inverted)
        set_throttle(cockpit, 1)
        yield
    raise CannotFlyError("cannot_reach_speed", speed=speed)
