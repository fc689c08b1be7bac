"""The gunner's hills."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from components.space import UP, Vector
from components.terrain import HeightField
from game.world.machines.cannon import EYE_HEIGHT
from game.world.noise import landform, ripples, smoothstep, spread
from game.world.terrain.options import chosen_survey
from game.world.terrain.sites import summit

WIDTH = 7680
CELLS = 320
RISE = 70
#: The highest hill stands this far above the gun's rise, and so well under the lowest jet.
TALLEST = 24
#: On ground from a file, the gun stands on a mound of this height.
MOUND = 1.5


@lru_cache(maxsize=1)
def hills(seed: int) -> HeightField:
    size = CELLS + 1
    generator = np.random.default_rng([seed, 5])
    distance = np.hypot(*np.meshgrid(*[np.linspace(-WIDTH / 2, WIDTH / 2, size)] * 2))
    shape = landform(seed, size, 7) + ripples(generator, size, 19) + 0.25 * ripples(generator, size, 52)
    heights = spread(np.tanh(shape * 0.9), -70, RISE + TALLEST)
    valley = -30 + (heights + 30) * smoothstep(150, 900, distance)
    return HeightField(RISE + (valley - RISE) * smoothstep(10, 480, distance), WIDTH / CELLS, -62)


def gunners_eye(options: Mapping[str, Any]) -> Vector:
    return gun_site(options) + UP * EYE_HEIGHT


def gun_site(options: Mapping[str, Any]) -> Vector:
    """On ground from a file it is the summit, so that no jet is hidden by a hill, or meets one."""
    survey = chosen_survey(options)
    return summit(survey) + UP * MOUND if survey else UP * RISE
