"""Chooses which puffs of the smoke trails to draw."""

import math
from array import array
from functools import lru_cache
from typing import NamedTuple

import esper
import numpy as np
from numpy.typing import NDArray

from components.pilots import Actor
from components.smoke import Smoke
from components.space import FORWARD, Vector
from components.terrain import Floats
from components.view import Frame, PuffBatch

#: The choice holds until the eye has turned by 10 degrees, or moved this many metres. It spares that much.
_SLACK = 8
_TURN = math.cos(math.radians(10))


class _Plan(NamedTuple):
    """Each puff to draw lies some share of the way between two noted ones, counted through all the trails."""

    older: NDArray[np.intp]
    newer: NDArray[np.intp]
    share: Floats
    trail: NDArray[np.intp]


class TrailPuffs(esper.Processor):
    """Its rows are x, y, z, the second at which a puff was made, and its trail's number."""

    def __init__(self, draw: PuffBatch) -> None:
        self.draw = draw
        self._newest: list[array[float]] = []
        self._eye = self._ahead = Vector(0)

    def process(self, frame: Frame) -> None:
        smoking = sorted(
            (actor.serial, smoke.puffs) for _, (actor, smoke) in esper.get_components(Actor, Smoke)
        )
        trails = [puffs for _, puffs in smoking]
        newest = [trail[-4:] for trail in trails]
        eye = frame.eye.position
        ahead = frame.eye.orientation.xform(FORWARD)
        if newest == self._newest and ahead.dot(self._ahead) > _TURN and (eye - self._eye).length() < _SLACK:
            return
        self._newest = newest
        self._eye = eye
        self._ahead = ahead
        noted = np.frombuffer(b"".join(trails)).reshape(-1, 4)
        plan = _plan(tuple(len(trail) // 4 for trail in trails))
        # From a cockpit or a chase view, nearly all of a trail is behind the eye.
        in_front = noted.dot((ahead.x, ahead.y, ahead.z, 0)) > eye.dot(ahead) - _SLACK
        seen = in_front[plan.older].nonzero()[0]
        older = noted.take(plan.older[seen], 0)
        newer = noted.take(plan.newer[seen], 0)
        rows = np.empty((len(seen), 5), np.float32)
        rows[:, :4] = older + (newer - older) * plan.share[seen, None]
        rows[:, 4] = plan.trail[seen]
        self.draw(rows.tobytes())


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
