"""The ground as data."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.space import Vector, clamp

#: Of either precision; numpy's types lose track of which through arithmetic.
type Floats = NDArray[Any]
type Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class HeightField:
    """Heights on a grid centred on the origin. Rows run north to south, columns west to east.

    Each cell is two triangles that meet on its diagonal from north-east to south-west. The finest
    mesh is cut the same way, so what is drawn nearby is exactly what an aircraft hits.
    """

    heights: Floats
    #: A cell's width, and its depth from north to south where it is not square.
    cell: float
    water_level: float
    oblong: float | None = None

    @cached_property
    def cell_depth(self) -> float:
        return self.oblong or self.cell

    @cached_property
    def cells(self) -> int:
        """From west to east."""
        return self.heights.shape[-1] - 1

    @cached_property
    def cells_deep(self) -> int:
        return len(self.heights) - 1

    @cached_property
    def half_width(self) -> float:
        return self.cells * self.cell / 2

    @cached_property
    def half_depth(self) -> float:
        return self.cells_deep * self.cell_depth / 2

    @cached_property
    def limits(self) -> tuple[float, float]:
        """How far a flight may go from the middle, along x and along z."""
        return self.half_width, self.half_depth

    @cached_property
    def highest(self) -> float:
        return float(self.heights.max())

    @cached_property
    def ceiling(self) -> float:
        """Neither land nor water is higher than this."""
        return max(self.highest, self.water_level)

    @cached_property
    def steepest(self) -> float:
        """No slope rises more than this for each metre along."""
        rises = (np.abs(np.diff(self.heights, axis=axis)).max() for axis in range(self.heights.ndim))
        return math.hypot(*rises) / min(self.cell, self.cell_depth)

    @cached_property
    def _flat(self) -> "memoryview[float]":
        """Reading one height through this is several times quicker than through numpy."""
        return np.ascontiguousarray(self.heights).reshape(-1).data  # type: ignore[return-value]

    def in_cells(self, x: Any, z: Any) -> tuple[Any, Any]:
        """How many cells east and south of the north-west corner a place is, or many places are."""
        return (x + self.half_width) / self.cell, (z + self.half_depth) / self.cell_depth

    def land_at(self, x: float, z: float) -> float:
        """The height of the mesh. Beyond the edge it is that of the nearest edge."""
        cells = self.cells
        heights = self._flat
        across = (x + self.half_width) / self.cell
        down = (z + self.half_depth) / self.cell_depth
        if not (0 <= across < cells and 0 <= down < self.cells_deep):
            across = clamp(across, 0, cells - 1e-9)
            down = clamp(down, 0, self.cells_deep - 1e-9)
        column = int(across)
        row = int(down)
        east = across - column
        south = down - row
        at = row * (cells + 1) + column
        north_east = heights[at + 1]
        south_west = heights[at + cells + 1]
        if east + south <= 1:
            corner = heights[at]
            return corner + (north_east - corner) * east + (south_west - corner) * south
        corner = heights[at + cells + 2]
        return corner + (south_west - corner) * (1 - east) + (north_east - corner) * (1 - south)

    def land_under(self, x: Floats, z: Floats) -> Floats:
        """`land_at`, for many places at once."""
        across, down = self.in_cells(np.asarray(x, float), np.asarray(z, float))
        columns, east = np.divmod(np.clip(across, 0, self.cells - 1e-9), 1)
        rows, south = np.divmod(np.clip(down, 0, self.cells_deep - 1e-9), 1)
        heights = self.heights.reshape(-1)
        at = (rows * (self.cells + 1) + columns).astype(int)
        far = east + south > 1
        corner = heights[at + far * (self.cells + 2)]
        height = corner + (heights[at + 1] - corner) * np.where(far, 1 - south, east)
        height += (heights[at + self.cells + 1] - corner) * np.where(far, 1 - east, south)
        return height

    def patch(self, west: float, north: float, east: float, south: float) -> tuple[Floats, Floats, Floats]:
        """The heights of every cell that a rectangle touches, with their columns' x and their rows' z."""
        left, top = self.in_cells(west, north)
        right, bottom = self.in_cells(east, south)
        columns, rows = (
            np.arange(int(clamp(math.floor(first), 0, most)), int(clamp(math.ceil(last), 0, most)) + 1)
            for first, last, most in ((left, right, self.cells), (top, bottom, self.cells_deep))
        )
        heights = self.heights[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        return heights, columns * self.cell - self.half_width, rows * self.cell_depth - self.half_depth

    def is_wet(self, x: float, z: float) -> bool:
        return self.land_at(x, z) <= self.water_level

    def surface_at(self, x: float, z: float) -> float:
        """The height of land or water, whichever is on top."""
        land = self.land_at(x, z)
        return land if land > self.water_level else self.water_level

    def height_of(self, place: Vector) -> float:
        """How far a place is above the surface."""
        return place.y - self.surface_at(place.x, place.z)


@dataclass(frozen=True, eq=False)
class Survey(HeightField):
    """Ground from a file, of any size. Beyond its edge it slopes down to an endless plain, or to the sea.

    It is added to a world under the type `HeightField`, so every system that knows the ground works with it.
    """

    #: A flight has at least this much room each way from the middle, however small the survey is.
    least_room: float = 500

    @cached_property
    def limits(self) -> tuple[float, float]:
        return max(self.half_width, self.least_room), max(self.half_depth, self.least_room)

    @cached_property
    def lowest(self) -> float:
        return float(self.heights.min())

    @cached_property
    def _run_out(self) -> float:
        return 3 * (self.highest - self.lowest) + 200

    def land_at(self, x: float, z: float) -> float:
        height = super().land_at(x, z)
        beyond = max(abs(x) - self.half_width, abs(z) - self.half_depth)
        return height + (self.lowest - height) * min(beyond / self._run_out, 1) if beyond > 0 else height

    def land_under(self, x: Floats, z: Floats) -> Floats:
        height = super().land_under(x, z)
        beyond = np.maximum(np.abs(x) - self.half_width, np.abs(z) - self.half_depth)
        return height + (self.lowest - height) * np.clip(beyond / self._run_out, 0, 1)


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

    Like a `Survey`, it is added to a world under the type `HeightField`.
    """

    @cached_property
    def period(self) -> float:
        return self.cells * self.cell

    @cached_property
    def half_width(self) -> float:
        return 0  # Where the grid's lines are counted from.

    @cached_property
    def half_depth(self) -> float:
        return 0

    def land_at(self, x: float, z: float) -> float:
        column, share = divmod(x / self.cell, 1)
        at = int(column) % self.cells
        return self._flat[at] + (self._flat[at + 1] - self._flat[at]) * share
