"""Where a track is between its samples."""

from bisect import bisect_right
from typing import Any

import numpy as np

from components.motion import Pose
from components.replays import QW, QZ, SAMPLE_TICKS, Track, X, Z
from components.space import Quaternion, Vector
from components.terrain import Floats


def stretch_at(track: Track, tick: int) -> tuple[int, int]:
    """The first and last of the track's samples that no cut parts from a tick."""
    at = bisect_right(track.cuts, tick)
    last = len(track.samples) - 1
    bounds = (track.cuts[at - 1] if at else 0, track.cuts[at] if at < len(track.cuts) else 10**9)
    first, beyond = (-(-cut // SAMPLE_TICKS) - track.first_sample for cut in bounds)
    first = min(max(first, 0), last)
    return first, min(max(beyond - 1, first), last)


def note_at(track: Track, channel: str, tick: int, otherwise: Any) -> Any:
    """The channel's latest value."""
    ticks, values = track.notes.get(channel, ((), ()))
    count = bisect_right(ticks, tick)
    return values[count - 1] if count else otherwise


def pose_at(track: Track, tick: int, ticks_before: int = 0) -> Pose:
    """On a Catmull-Rom curve through the samples, and straight on past the ends of the tick's stretch."""
    first, last = stretch_at(track, tick)
    place = (tick - ticks_before) / SAMPLE_TICKS - track.first_sample
    at = max(min(int(place), last - 1), first)
    t = place - at
    start, end = track.samples[[at, min(at + 1, last)]]
    row = start + (end - start) * t
    if 0 < t < 1 and first < at < last - 1:
        before = track.samples[at - 1]
        after = track.samples[at + 2]
        bends = (before - 2 * start + end) * (1 - t) + (start - 2 * end + after) * t
        row -= bends * (t * (1 - t) / 2)
    turn = Quaternion(*row[QW : QZ + 1].tolist())
    return Pose(Vector(*row[X : Z + 1].tolist()), turn if turn.normalize() else Quaternion(1, 0, 0, 0))


def places_at(track: Track, ticks: Floats) -> Floats:
    """Roughly, for many ticks at once."""
    places = ticks / SAMPLE_TICKS - track.first_sample
    known = np.arange(len(track.samples))
    return np.stack([np.interp(places, known, track.samples[:, axis]) for axis in range(X, Z + 1)], axis=1)
