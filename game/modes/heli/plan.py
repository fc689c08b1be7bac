"""A mission's ground."""

import math

import numpy as np

from components.missions import PAD_REACH, Mission
from components.terrain import Profile
from game.world.noise import smoothstep

CELL = 6
#: Ground beyond each end of a mission, in metres. It is seen but not flown over, and joins the two ends.
_BEYOND = 420


def profile_of(mission: Mission, seed: int) -> Profile:
    xs, ys = np.array(mission.ground).T
    period = math.ceil((np.ptp(xs) + 2 * _BEYOND) / CELL) * CELL
    x = np.arange(0, period + 1, CELL, dtype=float)
    rounded = np.mean([np.interp(x + shift, xs, ys, period=period) for shift in (-12, -6, 0, 6, 12)], axis=0)
    generator = np.random.default_rng([seed, 6])
    bumps = sum(
        size * np.sin(2 * np.pi * round(period / length) * x / period + generator.uniform(0, 7))
        for length, size in ((130, 1.1), (53, 0.45))
    )
    # No bumps near the shore, where they would move it from under a unit.
    heights = rounded + bumps * smoothstep(3, 10, rounded)
    from_base = np.minimum(x, period - x)
    return Profile(heights[0] + (heights - heights[0]) * smoothstep(PAD_REACH + CELL, 80, from_base), CELL, 0)
