"""Smoke trails, as round puffs drawn in one batch."""

from collections.abc import Callable

import esper
import numpy as np

from components.camera import Smoke
from components.terrain import Floats
from components.view import Frame

#: Takes one row for each puff: x, y, z, radius, red, green, blue, alpha.
type PuffBatch = Callable[[Floats], None]

_TRAIL_SECONDS = 13
_TRAIL_COLOURS = ((1, 1, 1), (1, 0.62, 0.3), (0.36, 0.62, 1), (1, 0.85, 0.35), (1, 0.85, 0.35))


class TrailPuffs(esper.Processor):
    def __init__(self, draw: PuffBatch) -> None:
        self.draw = draw

    def process(self, frame: Frame) -> None:
        trails = [np.zeros((0, 8))]
        for (_, smoke), colour in zip(sorted(esper.get_component(Smoke)), _TRAIL_COLOURS, strict=False):
            made = _filled_in(np.array(smoke.puffs).reshape(-1, 4))
            age = np.maximum(frame.seconds - made[:, 3:], 0)
            puffs = np.empty((len(made), 8))
            puffs[:, :3] = made[:, :3] + np.sin(made[:, 3:] * (917, 571, 313)) * np.sqrt(age) * 0.3
            puffs[:, 3:4] = 0.22 + np.sqrt(age) * 1.15
            puffs[:, 4:7] = colour
            puffs[:, 7:] = 0.42 * np.clip(np.minimum(age * 25, 1 - age / _TRAIL_SECONDS), 0, 1)
            trails.append(puffs)
        self.draw(np.concatenate(trails))


def _filled_in(made: Floats) -> Floats:
    """More puffs between the youngest, which are too small to touch one another."""
    for young in (min(len(made), 30), min(len(made), 24)):
        tail = made[len(made) - young :]
        halfway = np.stack([tail[:-1], (tail[:-1] + tail[1:]) / 2], axis=1).reshape(-1, 4)
        made = np.concatenate([made[: len(made) - young], halfway, tail[-1:]])
    return made
