"""The ground under the box, and where the judges sit."""

from functools import lru_cache

import numpy as np

from components.judging import BOX_SIDE
from components.space import Vector
from components.terrain import HeightField
from game.world.land.lowlands import beyond, lowlands
from game.world.noise import smoothstep

#: The middle of the judging line, which faces east.
JUDGES = Vector(-BOX_SIDE / 2 - 200, 0, 0)
JUDGES_EYE = JUDGES + Vector(-5, 2.2, 1.5)
#: West, north, east and south: the mown ground, which has the strip and the judges on it.
AIRFIELD = (JUDGES.x - 150, -420, JUDGES.x + 130, 420)
#: The land is level for so many metres beyond the box, and rises to its hills over so many more.
_LEVEL = 130
_RISE = 420
#: It lies this far above the lakes' usual shore, so that they keep out of the box.
_LIFT = 10


@lru_cache(maxsize=1)
def grounds(seed: int) -> HeightField:
    """The simulator's country, levelled at the height 0."""
    country = lowlands(seed)
    x, z = np.meshgrid(*[np.linspace(-country.half_width, country.half_width, country.cells + 1)] * 2)
    half = BOX_SIDE / 2
    away = np.minimum(beyond(x, z, (-half, -half, half, half)), beyond(x, z, AIRFIELD))
    hills = (country.heights + _LIFT) * smoothstep(_LEVEL, _LEVEL + _RISE, away)
    return HeightField(hills, country.cell, country.water_level + _LIFT)
