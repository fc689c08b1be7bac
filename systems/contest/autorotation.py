"""The stalled part of a snap or a spin, from the stick going in until the wing flies again."""

import math
from collections.abc import Generator, Iterator

from components.space import Attitude, Quaternion, clamp
from systems.autopilot.cockpit import CannotFlyError, Cockpit
from systems.autopilot.control import set_stick
from systems.sequences.offsets import Offset

#: A snap or a spin is stopped so many seconds and degrees early, at this speed.
_RECOVERY_SECONDS = 0.35
_SNAP_LEAD = 35
_SPIN_LEAD = 140
_SNAP_SPEED = 50
#: In degrees of attack. A snap is kicked at the first, and eased beyond the second, so that it stops quickly.
_KICKED = 14
_DEEPEST = 23
_EASED_OVER = 10
_LONGEST_TO_STALL = 30
#: Of the stick: the aileron that speeds a snap, and the elevator that ends a snap and a spin.
_SNAP_AILERON = 0.5
_UNSTALLING = {"snap": 0.8, "spin": 0.3}
LONGEST_AUTOROTATION = 900

#: It ends early, and returns the degrees done and their rate, for the ailerons to finish.
type Autorotation = Generator[None, None, tuple[float, float]]


def snap(cockpit: Cockpit, frame: Quaternion, degrees: float, negative: bool) -> Autorotation:
    way = math.copysign(1, degrees)
    pull = -1 if negative else 1
    cockpit.controls.trim = 0  # It takes all of the stick to stall at speed.
    for _ in range(_LONGEST_TO_STALL):
        if cockpit.air.attack * pull > _KICKED:
            break
        set_stick(cockpit, pull, 0, 0)
        yield
    turning = _turning(cockpit, frame, way)
    done, rate = next(turning)
    while done + rate * _seconds_to_stop(cockpit) + _SNAP_LEAD <= abs(degrees):
        eased = clamp((cockpit.air.attack * pull - _DEEPEST) / _EASED_OVER, 0, 1)
        set_stick(cockpit, pull * (1 - eased), -way * _SNAP_AILERON, -way * pull)
        yield
        done, rate = next(turning)
    return (yield from _unstall(cockpit, _turning(cockpit, frame, way, done), way, pull, "snap"))


def spin(cockpit: Cockpit, frame: Quaternion, degrees: float, inverted: bool) -> Autorotation:
    way = math.copysign(1, degrees)
    pull = -1 if inverted else 1
    turning = _turning(cockpit, frame, way)
    done, rate = next(turning)
    while done + max(rate * _RECOVERY_SECONDS + _SNAP_LEAD, _SPIN_LEAD) <= abs(degrees):
        set_stick(cockpit, pull, 0, -way * pull)
        yield
        done, rate = next(turning)
    return (yield from _unstall(cockpit, _turning(cockpit, frame, way, done), way, pull, "spin"))


def _seconds_to_stop(cockpit: Cockpit) -> float:
    return _RECOVERY_SECONDS * _SNAP_SPEED / clamp(cockpit.air.speed, 20, _SNAP_SPEED)


def _unstall(
    cockpit: Cockpit, turning: Iterator[tuple[float, float]], way: float, pull: int, kind: str
) -> Autorotation:
    reached = next(turning)
    while cockpit.is_stalled:
        set_stick(cockpit, -_UNSTALLING[kind] * pull, 0, way * pull)
        yield
        reached = next(turning)
    return reached


def _turning(
    cockpit: Cockpit, frame: Quaternion, way: float, done: float = 0
) -> Iterator[tuple[float, float]]:
    """The degrees of an autorotation and their rate, in each tick."""
    offset = Offset(frame, start=Attitude(0, 0, done * way))
    for _ in range(LONGEST_AUTOROTATION):
        yield offset.update(cockpit.pose.orientation).roll * way, cockpit.velocity.angular.z * way
    raise CannotFlyError("cannot_spin")
