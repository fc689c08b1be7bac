"""Judges rolls, snaps and spins: where they stop, whether they pause, and whether the wing has stalled."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.motion import Pose
from components.sequences import Rotation
from components.space import TICK, rotation_between
from systems.judging.watching import ROLLING, Flown, HardZeroError
from systems.sequences.stages import steps_of

#: A smaller movement, in degrees, is a correction and no roll.
_CORRECTION = 15
#: A pause can be seen if it lasts so many ticks.
_PAUSE_TICKS = 4
#: A stalled wing turns about an axis at least this many degrees from the nose. A flying one cannot.
_STALLED = 13
_DEEPLY_STALLED = 19


class Burst(NamedTuple):
    """One movement about the nose, from a stop to a stop. It has places in a stage, and degrees there."""

    first: int
    last: int
    start: float
    end: float


class Stop(NamedTuple):
    rotation: Rotation
    #: Degrees past its place. It is negative where the roll fell short.
    error: float
    #: How often the roll halted on its way there.
    halts: int
    #: From the start of its first burst to the end of its last.
    burst: Burst


def bursts_in(flown: Flown) -> list[Burst]:
    angles = [offset.roll for offset in flown.offsets]
    rates = ((after - before) / TICK for before, after in itertools.pairwise(angles))
    bursts: list[Burst] = []
    first = 0
    for way, ticks in itertools.groupby(rates, lambda rate: (rate > ROLLING) - (rate < -ROLLING)):
        last = first + len(list(ticks))
        if way:
            if bursts and first - bursts[-1].last < _PAUSE_TICKS and _way_of(bursts[-1]) == way:
                first = bursts.pop().first
            bursts.append(Burst(first, last, angles[first], angles[last]))
        first = last
    rolls = [burst for burst in bursts if abs(burst.end - burst.start) > _CORRECTION]
    # A roll runs out over a few more ticks, too slowly to count as rolling.
    return [burst._replace(end=angles[min(burst.last + _PAUSE_TICKS, len(angles) - 1)]) for burst in rolls]


def _way_of(burst: Burst) -> int:
    return 1 if burst.end > burst.start else -1


def stops_of(flown: Flown, rotations: tuple[Rotation, ...]) -> Iterator[Stop]:
    """A pilot may roll either way, and the first roll shows which."""
    if not rotations:
        return
    bursts = bursts_in(flown)
    if not bursts:
        raise HardZeroError("roll_left_out")
    steps = steps_of(rotations)
    telling = bursts[0] if len(steps) > 1 else max(bursts[:2], key=lambda burst: abs(burst.end - burst.start))
    side = _way_of(telling) * math.copysign(1, steps[0][1])
    left = list(bursts)
    goal = 0.0
    for number, (rotation, degrees) in enumerate(steps, 1):
        goal += degrees * side
        way = math.copysign(1, degrees * side)
        reach = min(abs(degrees) / 2, 45)
        count = next(
            (at + 1 for at, burst in enumerate(left) if (burst.end - goal) * way > -reach), len(left)
        )
        taken = left[:count]
        left = left[count:]
        error = (taken[-1].end - goal) * way if taken else -math.inf
        if number < len(steps) and error > reach:
            raise HardZeroError("no_pause")
        if abs(error) >= 90:
            raise HardZeroError("wrong_roll")
        if abs(degrees) >= 180:  # No snap is shorter, and the rudder of a short roll looks like one.
            _check_stall(rotation, flown.poses[taken[0].first : taken[-1].last + 1])
        yield Stop(rotation, error, count - 1, taken[-1]._replace(first=taken[0].first))


def _check_stall(rotation: Rotation, poses: Sequence[Pose]) -> None:
    coning = coning_of(poses)
    if rotation.kind == "roll" and abs(coning) > _DEEPLY_STALLED:
        raise HardZeroError("snap_for_roll")
    if rotation.kind == "snap" and abs(coning) < _STALLED:
        raise HardZeroError("no_snap")
    if rotation.kind == "snap" and (coning < 0) != rotation.negative:
        raise HardZeroError("wrong_snap")


def spin_stop(flown: Flown, spin: Rotation) -> Stop:
    """An aileron roll on a vertical line turns about the nose, and a spin does not."""
    turning = max(bursts_in(flown), key=lambda burst: abs(burst.end - burst.start), default=None)
    # Its last part is the recovery.
    if (
        not turning
        or abs(coning_of(flown.poses[turning.first : (turning.first + turning.last) // 2])) < _STALLED
    ):
        raise HardZeroError("no_spin")
    return Stop(spin, abs(turning.end) - 90 * abs(spin.quarters), 0, turning)


def coning_of(poses: Sequence[Pose]) -> float:
    """The mean degrees of the nose above the axis of rotation. That is the angle of attack, in any wind."""
    rolled = 0.0
    yawed = 0.0
    for before, after in itertools.pairwise(poses):
        turn = rotation_between(before.orientation, after.orientation)
        rolled += abs(turn.z)
        yawed += turn.y * math.copysign(1, turn.z)
    return math.degrees(math.atan2(yawed, rolled))
