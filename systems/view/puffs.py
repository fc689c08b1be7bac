"""Smoke trails, as round puffs drawn in one batch."""

from collections.abc import Callable
from functools import lru_cache

import esper
import numpy as np

from components.camera import Smoke
from components.space import FORWARD
from components.terrain import Floats
from components.view import Frame

#: Takes one row for each puff: x, y, z, radius, red, green, blue, alpha.
type PuffBatch = Callable[[Floats], None]

_TRAIL_SECONDS = 13
_TRAIL_COLOURS = ((1, 1, 1), (1, 0.62, 0.3), (0.36, 0.62, 1), (1, 0.85, 0.35), (1, 0.85, 0.35))
_WANDER_RATES = np.array((917, 571, 313))


def depths(frame: Frame, places: Floats) -> Floats:
    """How far in front of the eye each of many places is."""
    ahead = frame.eye.orientation.xform(FORWARD)
    return places @ (ahead.x, ahead.y, ahead.z) - frame.eye.position.dot(ahead)


class TrailPuffs(esper.Processor):
    def __init__(self, draw: PuffBatch) -> None:
        self.draw = draw

    def process(self, frame: Frame) -> None:
        trails = [smoke.puffs for _, smoke in sorted(esper.get_component(Smoke))[: len(_TRAIL_COLOURS)]]
        noted = np.frombuffer(b"".join(trails)).reshape(-1, 4)
        plan = _plan(tuple(len(trail) // 4 for trail in trails))
        # From a cockpit or a chase view, nearly all of a trail is behind the eye.
        ahead = depths(frame, noted[:, :3]) > 0
        before, after = plan[:, 0].astype(int), np.ceil(plan[:, 0]).astype(int)
        seen = ahead[before] | ahead[after]
        plan, older, newer = plan[seen], noted[before[seen]], noted[after[seen]]
        made = older + (newer - older) * (plan[:, :1] % 1)
        age = np.maximum(frame.seconds - made[:, 3:], 0)
        growth, puffs = np.sqrt(age), np.empty((len(made), 8))
        puffs[:, :3] = made[:, :3] + np.sin(made[:, 3:] * _WANDER_RATES) * growth * 0.3
        puffs[:, 3:4] = 0.22 + growth * 1.15
        puffs[:, 4:7] = plan[:, 1:]
        puffs[:, 7:] = 0.42 * np.maximum(np.minimum(age * 25, 1 - age / _TRAIL_SECONDS), 0)
        self.draw(puffs)


@lru_cache(maxsize=1)
def _plan(lengths: tuple[int, ...]) -> Floats:
    """For each puff to draw: its place among the noted puffs of all the trails, and its colour."""
    rows, first = [np.zeros((0, 4))], 0
    for length, colour in zip(lengths, _TRAIL_COLOURS, strict=False):
        places = _filled_in(length)
        rows.append(np.empty((len(places), 4)))
        rows[-1][:, 0], rows[-1][:, 1:] = first + places, colour
        first += length
    return np.concatenate(rows)


@lru_cache(maxsize=1)
def _filled_in(length: int) -> Floats:
    """0, 1, 2 and so on, with fractions between the youngest, which are too small to touch one another."""
    places = np.arange(length, dtype=float)
    for young in (min(length, 30), min(length, 24)):
        tail = places[len(places) - young :]
        places = np.sort(np.concatenate([places, (tail[:-1] + tail[1:]) / 2]))
    return places
