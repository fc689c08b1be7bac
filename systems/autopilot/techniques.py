"""How a pilot flies a pivot, a slide, a snap and a spin. Each returns the frame in which it ends."""

import math
from collections.abc import Callable, Generator

from components.space import (
    FORWARD,
    RIGHT,
    STILL,
    TICK,
    TICKS_PER_SECOND,
    UP,
    Quaternion,
    Vector,
    attitude_of,
    degrees_between,
    orientation_of,
    rotation,
    then,
    wrapped,
)
from systems.aerobatics.flight import Flight
from systems.aerobatics.stunts import Pivot, Slide, Snap, Spin
from systems.autopilot.cockpit import CannotFlyError, Cockpit
from systems.autopilot.control import hold_attitude, set_stick, set_throttle
from systems.autopilot.following import follow, wing_share
from systems.autopilot.steering import level_off, reach_speed, steer

type Technique = Generator[None, None, Quaternion]

#: As shares of the stall speed: where the rudder goes in for a pivot, and where a spin's entry begins.
_KICK = 0.5
_SLOW_ENTRY = 1.35
#: As an acceleration. An engine that could lift the aircraft would take it up for ever.
_MOST_THRUST = 7
#: Degrees: how far a slide leans the way it is to fall, and how far ahead of the nose a turn-round aims.
_SLIDE_LEAN = 4
_LEAD = 50
_MOST_OUT_OF_PLANE = 45
#: Metres a second backward, at which a pivot has become a slide.
_SLIDING = 5
#: Seconds of its rate of turn by which the recovery is begun early.
_SPIN_LEAD = 0.4
_SNAP_LEAD = 0.35
#: Degrees a second, below which it is not autorotating.
_AUTOROTATION = 40
_SETTLED_DEGREES = 4


def _seconds(seconds: float) -> range:
    return range(round(seconds * TICKS_PER_SECOND))


def pivot(cockpit: Cockpit, frame: Quaternion, stunt: Pivot) -> Technique:
    """Full power keeps air on the rudder when the aircraft has all but stopped."""
    while cockpit.air.motion.dot(frame.xform(FORWARD)) > _KICK * cockpit.stall_speed:
        set_throttle(cockpit, cockpit.throttle_for(_MOST_THRUST))
        follow(cockpit, frame, STILL)
        yield
    return (yield from _turn_round(cockpit, frame, UP, stunt.degrees, "cannot_pivot"))


def slide(cockpit: Cockpit, frame: Quaternion, stunt: Slide) -> Technique:
    leaning = then(rotation(RIGHT * math.copysign(_SLIDE_LEAN, stunt.degrees)), frame)
    while cockpit.air.motion.dot(frame.xform(FORWARD)) > 0:
        set_throttle(cockpit, 0)
        follow(cockpit, frame if wing_share(cockpit) == 1 else leaning, STILL)
        yield
    return (yield from _turn_round(cockpit, frame, RIGHT, stunt.degrees, "cannot_slide"))


def _turn_round(cockpit: Cockpit, frame: Quaternion, axis: Vector, degrees: float, failure: str) -> Technique:
    turned = 0.0
    for _ in _seconds(9):
        nose = frame.conjugate().xform(cockpit.nose)
        angle = math.degrees(math.atan2(FORWARD.cross(nose).dot(axis), FORWARD.dot(nose)))
        turned += wrapped(angle - turned)
        along = turned * math.copysign(1, degrees)
        if along < -_LEAD or abs(degrees_between(nose, axis) - 90) > _MOST_OUT_OF_PLANE:
            break
        if failure == "cannot_pivot" and cockpit.air.motion.dot(cockpit.nose) < -_SLIDING:
            break
        if along > 180 - _LEAD:
            return (yield from _settle(cockpit, then(rotation(axis * degrees), frame), failure))
        hold_attitude(cockpit, then(rotation(axis * (turned + math.copysign(_LEAD, degrees))), frame))
        yield
    raise CannotFlyError(failure)


def _settle(cockpit: Cockpit, frame: Quaternion, failure: str) -> Technique:
    """Until the wing flies again, and the aircraft is on the line."""
    for _ in _seconds(6):
        lag = follow(cockpit, frame, STILL)
        if wing_share(cockpit) == 1 and not cockpit.is_stalled and max(map(abs, lag)) < _SETTLED_DEGREES:
            return frame
        yield
    raise CannotFlyError(failure)


def snap(cockpit: Cockpit, frame: Quaternion, stunt: Snap) -> Technique:
    """Stick right back and full rudder, so that one wing stalls."""
    if not cockpit.airframe.wing.spins:
        raise CannotFlyError("cannot_snap")
    pull = -1 if stunt.negative else 1
    side = math.copysign(1, stunt.degrees)
    yield from _autorotate(cockpit, side, pull, lambda turned: abs(stunt.degrees), _SNAP_LEAD, "cannot_snap")
    return (yield from _settle(cockpit, then(rotation(-FORWARD * stunt.degrees), frame), "cannot_snap"))


def spin(cockpit: Cockpit, frame: Quaternion, stunt: Spin, sense: Callable[[], Flight]) -> Technique:
    """`sense` gives the flight that the spin's condition looks at."""
    if not cockpit.airframe.wing.spins:
        raise CannotFlyError("cannot_spin")
    yaw, _, roll = attitude_of(frame)
    inverted = abs(roll) > 90
    if cockpit.air.speed > 1.2 * _SLOW_ENTRY * cockpit.stall_speed and not inverted:
        yield from reach_speed(cockpit, yaw, _SLOW_ENTRY * cockpit.stall_speed)
        yield from level_off(cockpit, yaw, 0)
    while cockpit.air.speed > 1.08 * (cockpit.inverted_stall_speed if inverted else cockpit.stall_speed):
        set_throttle(cockpit, 0)
        steer(cockpit, yaw, 2, inverted=inverted)
        yield
    goal = abs(stunt.degrees)

    def stop_after(turned: float) -> float:
        nonlocal goal
        goal = stunt.stop_after(turned + 90, goal, sense())
        return goal

    side = math.copysign(1, stunt.degrees)
    yield from _autorotate(cockpit, side, -1 if inverted else 1, stop_after, _SPIN_LEAD, "cannot_spin")
    line = orientation_of(yaw + side * goal, -90, 180 * inverted)
    return (yield from _settle(cockpit, line, "cannot_spin"))


def _autorotate(
    cockpit: Cockpit, side: float, pull: float, goal: Callable[[float], float], lead: float, failure: str
) -> Generator[None]:
    """Hold the controls in until the turns about the path are nearly done; then opposite rudder."""
    rudder = -side * pull
    turned = 0.0
    rate = 0.0
    seconds = 0.0
    while turned + rate * lead < goal(turned):
        set_stick(cockpit, pull, 0, rudder)
        yield
        rate = -side * cockpit.pose.orientation.xform(cockpit.velocity.angular).dot(cockpit.course)
        turned += rate * TICK
        seconds += TICK
        if seconds > 3 and rate < _AUTOROTATION:
            raise CannotFlyError(failure)
    for _ in _seconds(4):
        if not cockpit.is_stalled:
            return
        set_stick(cockpit, -0.3 * pull, 0, -rudder)
        yield
