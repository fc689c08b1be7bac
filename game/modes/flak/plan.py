"""The gunner's hills."""

from functools import lru_cache

import numpy as np

from components.terrain import HeightField
from game.scenery.noise import landform, ripples, smoothstep, spread

WIDTH = 7680
CELLS = 320
RISE = 70
#: The highest hill stands this far above the gun's rise, and so well under the lowest jet.
TALLEST = 24


@lru_cache(maxsize=1)
def hills(seed: int) -> HeightField:
    size, generator = CELLS + 1, np.random.default_rng([seed, 5])
    distance = np.hypot(*np.meshgrid(*[np.linspace(-WIDTH / 2, WIDTH / 2, size)] * 2))
    shape = landform(seed, size, 7) + ripples(generator, size, 19) + 0.25 * ripples(generator, size, 52)
    country = spread(np.tanh(shape * 0.9), -70, RISE + TALLEST)
    valley = -30 + (country + 30) * smoothstep(150, 900, distance)
    return HeightField(RISE + (valley - RISE) * smoothstep(10, 480, distance), WIDTH / CELLS, -62)
