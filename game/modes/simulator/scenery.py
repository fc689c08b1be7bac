"""The woods, fields and villages of the simulator's country."""

import numpy as np

from components.terrain import HeightField
from game.world.cache import cached
from game.world.land.countryside import countryside
from game.world.land.landscape import Landscape
from game.world.land.lowlands import lowlands
from game.world.land.obstacles import no_higher_than

#: Cells of scenery beyond the edge of the map, which mirror those within it.
_BORDER = 64
_VILLAGES = ((170, 1450), (-420, 500), (650, -350), (-900, -1200), (1300, 1100), (-1400, 1500), (300, -1600))
#: No tree or spire is higher, so all are under the lowest start and gate, with room to spare.
SKYLINE = 33


@cached
def lake_country(seed: int) -> Landscape:
    flown = lowlands(seed)
    seen = HeightField(np.pad(flown.heights, _BORDER, "reflect"), flown.cell, flown.water_level)
    return no_higher_than(countryside(seen, seed, _VILLAGES), SKYLINE)
