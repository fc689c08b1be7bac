"""Smooth random fields on square grids."""

import numpy as np
from perlin_noise import PerlinNoise

from components.terrain import Floats


def landform(seed: int, size: int, waves: int) -> Floats:
    """Broad Perlin shapes from -1 to 1. perlin-noise is slow, so it is sampled coarsely and enlarged."""
    noise = PerlinNoise(octaves=waves, seed=seed + 1)  # To perlin-noise, seed 0 means "random".
    steps = np.linspace(0.03, 0.97, 4 * waves + 1).tolist()
    return spread(enlarge(np.array([[noise([x, z]) for x in steps] for z in steps]), size), -1, 1)


def ripples(generator: np.random.Generator, size: int, waves: int) -> Floats:
    """Smooth detail from about -1 to 1, with this many bumps across."""
    return enlarge(generator.uniform(-1, 1, (waves + 1, waves + 1)), size)


def enlarge(grid: Floats, size: int) -> Floats:
    """Catmull-Rom interpolation of a square grid."""
    places = np.linspace(0, len(grid) - 1, size)
    nearest = np.floor(places).astype(int)
    t = (places - nearest)[:, None]
    weights = ((-t + 2 * t**2 - t**3), (2 - 5 * t**2 + 3 * t**3), (t + 4 * t**2 - 3 * t**3), (t**3 - t**2))
    taps = [np.clip(nearest + offset, 0, len(grid) - 1) for offset in (-1, 0, 1, 2)]
    for _ in range(2):
        total = grid[taps[0]] * (weights[0] / 2)
        for tap, weight in zip(taps[1:], weights[1:], strict=True):
            total += grid[tap] * (weight / 2)
        grid = np.ascontiguousarray(total.T)
    return grid


def spread(grid: Floats, low: float, high: float) -> Floats:
    """Stretch a field to run exactly from one value to another."""
    stretched: Floats = low + (grid - grid.min()) * ((high - low) / np.ptp(grid))
    return stretched


def smoothstep(low: float, high: float, values: Floats) -> Floats:
    t = np.clip((values - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)
