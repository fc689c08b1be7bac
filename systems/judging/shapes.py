"""The size of what was flown, and the ideal figure of that size."""

import bisect
import itertools
import math
from collections.abc import Sequence

from components.sequences import Bend, Reversal, Rotation, Turn
from components.space import FORWARD, TICKS_PER_SECOND, Triple, Vector
from systems.judging.watching import Flown
from systems.sequences.offsets import unwound
from systems.sequences.stages import shape_of

#: Degrees at each end of a loop in which the pull comes on and off, and in each part that is measured.
_EASING = 20
_SECTOR = 45
#: A second in which a loop turns through fewer degrees is a straight line.
_FLAT = 2
#: Of each path on the score sheet.
MOST_POINTS = 64


def progress_round(flown: Flown, bend: Bend) -> tuple[list[float], list[float]]:
    """For each pose, the degrees that its path over the ground has turned through, and the metres."""
    angles = [0.0]
    lengths = [0.0]
    angle = 0.0
    inverse = flown.frame.conjugate()
    for before, after in itertools.pairwise(flown.poses):
        step = inverse.xform(after.position - before.position)
        angle = unwound(math.degrees(math.atan2(step.y, -step.z)), angle)
        angles.append(max(angle * math.copysign(1, bend.degrees), angles[-1]))
        lengths.append(lengths[-1] + math.hypot(step.y, step.z))
    return angles, lengths


def radii_of(flown: Flown, bend: Bend) -> list[float]:
    """In each of some sectors."""
    angles, lengths = progress_round(flown, bend)
    span = min(angles[-1], abs(bend.degrees) - _EASING) - _EASING
    count = max(round(span / _SECTOR), 1)
    ends = (bisect.bisect(angles, _EASING + span * part / count) - 1 for part in range(count + 1))
    sectors = itertools.pairwise(lengths[end] for end in ends)
    return [max((last - first) / math.radians(max(span, 1) / count), 1) for first, last in sectors]


def flat_spots_in(flown: Flown, bend: Bend) -> int:
    angles, _ = progress_round(flown, bend)
    is_flat = (
        last - first < _FLAT and _EASING < first < abs(bend.degrees) - _EASING
        for first, last in zip(angles, angles[TICKS_PER_SECOND:], strict=False)
    )
    return sum(flat for flat, _ in itertools.groupby(is_flat))


def ideal_path(stages: Sequence[Flown]) -> list[Vector]:
    """From the start of what was flown, with each line as long and each arc as large."""
    path = [stages[0].poses[0].position]
    for flown in stages:
        stage = flown.stage
        if isinstance(stage, Turn):
            stage = Turn(stage.kind, stage.degrees * flown.side)
        start = path[-1]
        path += [start + place for place, _ in shape_of(stage, flown.frame, _size_of(flown))]
    return path


def _size_of(flown: Flown) -> float:
    way = flown.poses[-1].position - flown.poses[0].position
    match flown.stage:
        case Bend(degrees) | Turn(_, degrees):
            steps = (after.position - before.position for before, after in itertools.pairwise(flown.poses))
            return float(sum(step.length() for step in steps) / math.radians(abs(degrees)))
        case Rotation():
            return float(-way.y)
        case Reversal():
            return float(way.y)
    return float(way.dot(flown.frame.xform(FORWARD)))


def thinned(path: Sequence[Vector], origin: Vector) -> tuple[Triple, ...]:
    """To the nearest metre from an origin, for a score sheet."""
    count = min(len(path), MOST_POINTS)
    kept = (path[round(at * (len(path) - 1) / max(count - 1, 1))] - origin for at in range(count))
    return tuple((round(place.x), round(place.y), round(place.z)) for place in kept)
