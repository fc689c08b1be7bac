"""The ground as data."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

#: Of either precision; numpy's types lose track of which through arithmetic.
type Floats = NDArray[Any]
type Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class HeightField:
    """Heights on a square grid centred on the origin. Rows run north to south, columns west to east.

    Each cell is two triangles that meet on its diagonal from north-east to south-west. The finest
    mesh is cut the same way, so what is drawn nearby is exactly what an aircraft hits.
    """

    heights: Floats
    cell: float
    water_level: float

    @cached_property
    def cells(self) -> int:
        return len(self.heights) - 1

    @cached_property
    def half_width(self) -> float:
        return self.cells * self.cell / 2

    @cached_property
    def highest(self) -> float:
        return float(self.heights.max())

    def land_at(self, x: float, z: float) -> float:
        """The height of the mesh. Beyond the edge it is that of the nearest edge."""
        across = min(max((x + self.half_width) / self.cell, 0), self.cells)
        down = min(max((z + self.half_width) / self.cell, 0), self.cells)
        column, row = min(int(across), self.cells - 1), min(int(down), self.cells - 1)
        east, south = across - column, down - row
        height = self.heights.item
        north_east, south_west = height(row, column + 1), height(row + 1, column)
        if east + south <= 1:
            corner = height(row, column)
            return float(corner + (north_east - corner) * east + (south_west - corner) * south)
        corner = height(row + 1, column + 1)
        return float(corner + (south_west - corner) * (1 - east) + (north_east - corner) * (1 - south))

    def surface_at(self, x: float, z: float) -> float:
        """The height of land or water, whichever is on top."""
        return max(self.land_at(x, z), self.water_level)
