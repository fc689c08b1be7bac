"""Gentle farmland with lakes, over which several modes are flown."""

from functools import lru_cache

import numpy as np

from components.terrain import Floats, HeightField
from game.world.noise import landform, ripples, smoothstep, spread

WIDTH = 4096
CELLS = 256
RELIEF = 34
WATER_LEVEL = -21


@lru_cache(maxsize=2)
def lowlands(seed: int) -> HeightField:
    size = CELLS + 1
    generator = np.random.default_rng(seed)
    broad = landform(seed, size, waves=6)
    shape = broad + 0.5 * ripples(generator, size, 15) + 0.17 * ripples(generator, size, 37)
    # Spreading by rank gives every seed the same share of lake, plain and hilltop.
    rank = shape.argsort(axis=None).argsort().reshape(shape.shape) / shape.size
    heights = 0.65 * np.interp(rank, (0, 0.17, 0.55, 0.8, 1), (-38, -21, -7, 12, 26)) + 0.35 * spread(
        shape, -40, 40
    )
    crags = smoothstep(8, 22, heights) * smoothstep(-0.2, 0.5, ripples(generator, size, 11))
    heights += crags * (4 + 5 * ripples(generator, size, 90)) + 0.7 * ripples(generator, size, 110)
    return HeightField(spread(heights, -RELIEF, RELIEF), WIDTH / CELLS, WATER_LEVEL)


def beyond(x: Floats, z: Floats, area: tuple[float, float, float, float]) -> Floats:
    """How far places lie outside a rectangle, which is to be levelled."""
    west, north, east, south = area
    across = np.maximum(west - x, x - east)
    along = np.maximum(north - z, z - south)
    return np.hypot(across.clip(0), along.clip(0))
