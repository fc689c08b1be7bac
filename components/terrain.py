"""The ground as data."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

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

    @cached_property
    def steepest(self) -> float:
        """No slope rises more than this for each metre along."""
        rises = (np.abs(np.diff(self.heights, axis=axis)).max() for axis in range(self.heights.ndim))
        return math.hypot(*rises) / self.cell

    @cached_property
    def _flat(self) -> "memoryview[float]":
        """Reading one height through this is several times quicker than through numpy."""
        return np.ascontiguousarray(self.heights).reshape(-1).data  # type: ignore[return-value]

    def land_at(self, x: float, z: float) -> float:
        """The height of the mesh. Beyond the edge it is that of the nearest edge."""
        cells, heights = self.cells, self._flat
        across, down = (x + self.half_width) / self.cell, (z + self.half_width) / self.cell
        if not (0 <= across < cells and 0 <= down < cells):
            across, down = (min(max(along, 0), cells - 1e-9) for along in (across, down))
        column, row = int(across), int(down)
        east, south, at = across - column, down - row, row * (cells + 1) + column
        north_east, south_west = heights[at + 1], heights[at + cells + 1]
        if east + south <= 1:
            corner = heights[at]
            return corner + (north_east - corner) * east + (south_west - corner) * south
        corner = heights[at + cells + 2]
        return corner + (south_west - corner) * (1 - east) + (north_east - corner) * (1 - south)

    def rough_heights(self, x: Floats, z: Floats) -> Floats:
        """The surface at the nearest grid point to each of many places."""
        rows, columns = (
            np.clip((along + self.half_width) / self.cell + 0.5, 0, self.cells).astype(int)
            for along in (z, x)
        )
        return np.maximum(self.heights[rows, columns], self.water_level)

    def is_wet(self, x: float, z: float) -> bool:
        return self.land_at(x, z) < self.water_level

    def surface_at(self, x: float, z: float) -> float:
        """The height of land or water, whichever is on top."""
        return max(self.land_at(x, z), self.water_level)


class Rock(NamedTuple):
    centre: tuple[float, float, float]
    radius: float


@dataclass(frozen=True, slots=True)
class Solids:
    """What a height field cannot hold, such as an arch, as overlapping spheres."""

    rocks: tuple[Rock, ...]
    #: The height of the highest of them, above which none need be checked.
    top: float


@dataclass(frozen=True, eq=False)
class Profile(HeightField):
    """Ground that varies only along x, and repeats without end. `heights` is one row, from x = 0.

    It is added to a world under the type `HeightField`, so every system that knows the ground works with it.
    """

    @cached_property
    def period(self) -> float:
        return self.cells * self.cell

    @cached_property
    def half_width(self) -> float:
        return 0  # Where the grid's lines are counted from.

    def land_at(self, x: float, z: float) -> float:
        column, share = divmod(x / self.cell, 1)
        at = int(column) % self.cells
        return self._flat[at] + (self._flat[at + 1] - self._flat[at]) * share

    def rough_heights(self, x: Floats, z: Floats) -> Floats:
        return np.maximum(self.heights[np.round(x / self.cell).astype(int) % self.cells], self.water_level)
