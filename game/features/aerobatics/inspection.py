"""Measures a maneuver's track, and finds what is wrong with it."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from components.motion import Pose
from components.space import FORWARD, GRAVITY, TICK, UP, Vector, attitude_of, rotation_between
from systems.aerobatics.recovery import is_level
from systems.aerobatics.rehearsal import REHEARSAL_HEIGHT, Rehearsal

#: Two turns a second, in degrees; the fastest aerobatic aircraft roll at a little over one.
JUMP_RATE = 720
#: A step longer than this many times the entry speed allows is a jump.
JUMP_SPEED = 3
#: How near to level it must end: in exact flight, and in real air, where the nose stands above the path.
LEVEL_DEGREES = 0.5
REAL_LEVEL_DEGREES = 10
#: What draws a warning: the g that an aerobatic aircraft is built for, and metres a second in one tick.
MOST_LOAD = 10
JOLT = 15
#: Load factor is averaged over this many ticks, as the timed pitch steps straight into its climb.
_LOAD_TICKS = 15


@dataclass(frozen=True)
class Findings:
    seconds: float
    heading_change: float
    height_change: float
    lowest: float
    highest: float
    #: Pitch, yaw and roll, in degrees a second.
    peak_rates: tuple[float, float, float]
    #: In g, whichever way it acts.
    peak_load: float
    #: In g toward the canopy, so that a push is negative.
    least_load: float
    most_load: float
    entry_speed: float
    slowest: float
    fastest: float
    #: Any of these fails the check, and any warning fails it with `--strict`.
    problems: list[str]
    warnings: list[str]


def finite_poses(track: Rehearsal) -> list[Pose]:
    return list(
        itertools.takewhile(lambda pose: math.isfinite(sum((*pose.position, *pose.orientation))), track.poses)
    )


def velocities_of(poses: Sequence[Pose]) -> list[Vector]:
    return [(after.position - before.position) / TICK for before, after in itertools.pairwise(poses)]


def loads_of(poses: Sequence[Pose]) -> list[Vector]:
    """In g along the aircraft's own axes, each for the middle of the ticks that it is averaged over."""
    velocities = velocities_of(poses)
    spans = zip(velocities, velocities[_LOAD_TICKS:], poses[_LOAD_TICKS // 2 + 1 :], strict=False)
    return [
        pose.orientation.conjugate().xform((after - before) / (_LOAD_TICKS * TICK * GRAVITY) + UP)
        for before, after, pose in spans
    ]


def inspect_track(track: Rehearsal, slips: Iterable[str] = ()) -> Findings:
    poses = finite_poses(track)
    velocities = velocities_of(poses)
    rates = [
        rotation_between(one.orientation, two.orientation, TICK) for one, two in itertools.pairwise(poses)
    ]
    loads = loads_of(poses)
    problems = list(track.faults)
    if len(poses) < len(track.poses):
        problems.append(f"its pose is NaN at {len(poses) * TICK:.2f} s")
    problems += _jumps(track, velocities, rates)
    if not problems:
        problems += _bad_ending(track, poses[-1])
    end = attitude_of(poses[-1].orientation)
    heights = [pose.position.y for pose in poses]
    speeds = [velocity.length() for velocity in velocities] or [track.speed]
    pitch, yaw, roll = (max((abs(rate[axis]) for rate in rates), default=0) for axis in range(3))
    jolts = () if track.aircraft or problems else _jolts(track, velocities)
    return Findings(
        seconds=(len(track.poses) - 1) * TICK,
        heading_change=180 if abs(end.yaw) > 179.95 else end.yaw,
        height_change=heights[-1],
        lowest=min(heights),
        highest=max(heights),
        peak_rates=(pitch, yaw, roll),
        peak_load=max((load.length() for load in loads), default=1),
        least_load=min((load.y for load in loads), default=1),
        most_load=max((load.y for load in loads), default=1),
        entry_speed=track.speed,
        slowest=min(speeds),
        fastest=max(speeds),
        problems=problems,
        warnings=[*slips, *track.doubts, *jolts, *_overload(loads), *_grounding(track, heights)],
    )


def _jumps(track: Rehearsal, velocities: list[Vector], rates: list[Vector]) -> Iterator[str]:
    for tick, (before, velocity) in enumerate(itertools.pairwise([FORWARD * track.speed, *velocities]), 1):
        # With energy it may rightly go much faster than it entered, and gets there little by little.
        is_gradual = track.has_energy and (velocity - before).length() < JOLT
        if velocity.length() > JUMP_SPEED * track.speed and not is_gradual:
            yield f"its position jumps by {velocity.length() * TICK:.1f} m at {tick * TICK:.2f} s"
            break
    for tick, rate in enumerate(rates, 1):
        if rate.length() > JUMP_RATE and not track.aircraft:
            yield f"its attitude jumps by {rate.length() * TICK:.1f} degrees at {tick * TICK:.2f} s"
            break


def _bad_ending(track: Rehearsal, last: Pose) -> Iterator[str]:
    tolerance = REAL_LEVEL_DEGREES if track.aircraft else LEVEL_DEGREES
    if track.ends_inverted is None or is_level(last.orientation, tolerance, track.ends_inverted):
        return
    end = attitude_of(last.orientation)
    problem = f"it does not end level{' upside down' * track.ends_inverted}"
    problem += f": pitch {end.pitch:.1f}, roll {end.roll:.1f} degrees"
    if is_level(last.orientation, tolerance, inverted=True):
        problem += "; if that is meant, a Figure may say ends_inverted = True"
    yield problem


def _jolts(track: Rehearsal, velocities: list[Vector]) -> Iterator[str]:
    for tick, (before, after) in enumerate(itertools.pairwise([FORWARD * track.speed, *velocities])):
        if (after - before).length() > JOLT:
            when = f"at {tick * TICK:.2f} s" if tick else "at its entry"
            if after.dot(before) < 0:
                change = f"it reverses from {before.length():.0f} to -{after.length():.0f}"
            else:
                change = f"its velocity changes by {(after - before).length():.0f}"
            yield f"{change} m/s in one tick, {when}"
            return


def _grounding(track: Rehearsal, heights: list[float]) -> Iterator[str]:
    """In real air that is a crash or a refusal, and is reported as one."""
    if not track.aircraft and min(heights) < -REHEARSAL_HEIGHT:
        yield f"it flies into the ground, even from {REHEARSAL_HEIGHT:,} m up"


def _overload(loads: list[Vector]) -> Iterator[str]:
    sizes = [load.length() for load in loads]
    if sizes and (peak := max(sizes)) > MOST_LOAD:
        moment = (sizes.index(peak) + _LOAD_TICKS / 2) * TICK
        yield f"it takes {peak:.0f} g at {moment:.1f} s, and an aerobatic aircraft is built for {MOST_LOAD}"
