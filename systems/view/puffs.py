"""Smoke trails, as round puffs drawn in one batch."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import esper
import numpy as np
from numpy.typing import NDArray

from components.camera import Smoke
from components.space import FORWARD
from components.terrain import Floats
from components.view import Frame

#: Takes one row for each puff: x, y, z, radius, red, green, blue, alpha. Systems work the puffs out in
#: columns and turn them at the end, as numpy is slow along an axis of three.
type PuffBatch = Callable[[Floats], None]

_TRAIL_SECONDS = 13
_TRAIL_COLOURS = np.array(((1, 1, 1), (1, 0.62, 0.3), (0.36, 0.62, 1), (1, 0.85, 0.35), (1, 0.85, 0.35)))
_WANDER_RATES = np.array((917, 571, 313))[:, None]


def depths(frame: Frame, places: Floats) -> Floats:
    """How far in front of the eye each of many places, in columns, is."""
    ahead = frame.eye.orientation.xform(FORWARD)
    return np.dot((ahead.x, ahead.y, ahead.z), places) - frame.eye.position.dot(ahead)


class _Plan(NamedTuple):
    """Each puff to draw lies some share of the way between two noted ones, counted through all the trails."""

    older: NDArray[np.intp]
    newer: NDArray[np.intp]
    share: Floats
    trail: NDArray[np.intp]


class TrailPuffs(esper.Processor):
    def __init__(self, draw: PuffBatch) -> None:
        self.draw = draw

    def process(self, frame: Frame) -> None:
        trails = [smoke.puffs for _, smoke in sorted(esper.get_component(Smoke))[: len(_TRAIL_COLOURS)]]
        noted = np.frombuffer(b"".join(trails)).reshape(-1, 4).T
        plan = _plan(tuple(len(trail) // 4 for trail in trails))
        # From a cockpit or a chase view, nearly all of a trail is behind the eye.
        ahead = depths(frame, noted[:3]) > 0
        seen = (ahead[plan.older] | ahead[plan.newer]).nonzero()[0]
        older, newer = noted[:, plan.older[seen]], noted[:, plan.newer[seen]]
        made = older + (newer - older) * plan.share[seen]
        age = np.maximum(frame.seconds - made[3], 0)
        growth, puffs = np.sqrt(age), np.empty((8, len(seen)))
        puffs[:3] = made[:3] + np.sin(made[3] * _WANDER_RATES) * (growth * 0.3)
        puffs[3] = 0.22 + growth * 1.15
        puffs[4:7] = _TRAIL_COLOURS[plan.trail[seen]].T
        puffs[7] = 0.42 * np.maximum(np.minimum(age * 25, 1 - age / _TRAIL_SECONDS), 0)
        self.draw(puffs.T)


@lru_cache(maxsize=1)
def _plan(lengths: tuple[int, ...]) -> _Plan:
    trails = [sum(lengths[:number]) + _filled_in(length) for number, length in enumerate(lengths)]
    share, older = np.modf(np.concatenate([np.zeros(0), *trails]))
    trail = np.arange(len(trails)).repeat([len(places) for places in trails])
    return _Plan(older.astype(np.intp), older.astype(np.intp) + (share > 0), share, trail)


@lru_cache(maxsize=1)
def _filled_in(length: int) -> Floats:
    """0, 1, 2 and so on, with fractions between the youngest, which are too small to touch one another."""
    places = np.arange(length, dtype=float)
    for young in (min(length, 30), min(length, 24)):
        tail = places[len(places) - young :]
        places = np.sort(np.concatenate([places, (tail[:-1] + tail[1:]) / 2]))
    return places
