"""Measures a maneuver's track, and finds what is wrong with it."""

import itertools
import math
from dataclasses import dataclass

from components.space import GRAVITY, TICK, UP, attitude_of, rotation_between
from systems.aerobatics.recovery import is_level
from systems.aerobatics.rehearsal import Track

#: Two turns a second, in degrees; the fastest aerobatic aircraft roll at a little over one.
JUMP_RATE = 720
#: A step longer than this many times the entry speed allows is a jump.
JUMP_SPEED = 3
LEVEL_DEGREES = 0.5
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
    peak_load: float
    problems: list[str]


def inspect_track(track: Track) -> Findings:
    poses = track.poses
    problems = list(track.faults)
    finite = list(
        itertools.takewhile(lambda pose: math.isfinite(sum((*pose.position, *pose.orientation))), poses)
    )
    if len(finite) < len(poses):
        problems.append(f"its pose is NaN at {len(finite) * TICK:.2f} s")
    pairs = list(itertools.pairwise(finite))
    velocities = [(after.position - before.position) / TICK for before, after in pairs]
    rates = [rotation_between(before.orientation, after.orientation, TICK) for before, after in pairs]
    for what, motions, limit, unit in (
        ("position", velocities, JUMP_SPEED * track.speed, "m"),
        ("attitude", rates, JUMP_RATE, "degrees"),
    ):
        if jump := next(
            ((tick, step) for tick, step in enumerate(motions, 1) if step.length() > limit), None
        ):
            problems.append(
                f"its {what} jumps by {jump[1].length() * TICK:.1f} {unit} at {jump[0] * TICK:.2f} s"
            )
    end = attitude_of(finite[-1].orientation)
    if not problems and not is_level(finite[-1].orientation, LEVEL_DEGREES):
        problems.append(f"it does not end level: pitch {end.pitch:.1f}, roll {end.roll:.1f} degrees")
    loads = (
        ((after - before) / (_LOAD_TICKS * TICK * GRAVITY) + UP).length()
        for before, after in zip(velocities, velocities[_LOAD_TICKS:], strict=False)
    )
    heights = [pose.position.y for pose in finite]
    pitch, yaw, roll = (max((abs(rate[axis]) for rate in rates), default=0) for axis in range(3))
    return Findings(
        seconds=(len(poses) - 1) * TICK,
        heading_change=180 if abs(end.yaw) > 179.95 else end.yaw,
        height_change=heights[-1],
        lowest=min(heights),
        highest=max(heights),
        peak_rates=(pitch, yaw, roll),
        peak_load=max(loads, default=1),
        problems=problems,
    )
