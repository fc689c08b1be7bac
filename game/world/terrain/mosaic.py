"""Joins neighbouring tiles into one ground."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from components.terrain import Floats
from game.errors import UserError
from game.world.terrain.earth import DEGREES
from game.world.terrain.elevation import Assumption, Elevation, check_grid, thinning_step
from game.world.terrain.geography import Footprint

#: Tiles that cover less of the rectangle around them than this are not neighbours.
_LEAST_COVER = 0.15


@dataclass(frozen=True)
class _Tile:
    heights: Floats
    #: Of its columns, from west to east, and of its rows, from north to south; so the second are negated.
    xs: Floats
    ys: Floats


def mosaic(elevations: Iterable[Elevation], count: int) -> Elevation:
    """On the grid of the coarsest. Each is thinned as it comes, so that all need not be in memory whole."""
    tiles = []
    steps = []
    places = []
    in_metres = set()
    assumptions: list[Assumption] = []
    for elevation in elevations:
        place = elevation.footprint
        if place is None:
            raise UserError(f"its {count} files do not all say where they lie; unpack the one to fly")
        places.append(place)
        if (place.system, place.unit) != (places[0].system, places[0].unit):
            raise UserError("its tiles are in different coordinate systems, and cannot be joined")
        in_metres.add(elevation.in_metres)
        steps.append(thinning_step(count * elevation.heights.size))
        tiles.append(_thinned(elevation.heights, place, steps[-1]))
        assumptions += elevation.assumptions
    if len(in_metres) > 1:
        raise UserError("only some of its tiles are pictures, and they cannot be joined to the rest")
    if len({(tile.xs[0], tile.ys[0], tile.heights.shape) for tile in tiles}) == 1:
        raise UserError(f"its {count} files are of the same ground; unpack the one to fly")
    if places[0].system == DEGREES and np.ptp([tile.xs[0] for tile in tiles]) > 300:  # Across the date line.
        tiles = [replace(tile, xs=tile.xs + 360) if tile.xs[0] < 0 else tile for tile in tiles]
    whole = _joined(tiles)
    west, east = whole.xs[[0, -1]].tolist()
    north, south = (-whole.ys[[0, -1]]).tolist()
    place = replace(places[0], west=west, north=north, east=east, south=south)
    joined = Elevation(whole.heights, all(in_metres), assumptions=tuple(dict.fromkeys(assumptions)))
    return joined.placed(place).noting_step(max(steps))


def _thinned(heights: Floats, place: Footprint, step: int) -> _Tile:
    xs = np.linspace(place.west, place.east, heights.shape[1])
    ys = np.linspace(-place.north, -place.south, len(heights))
    kept = np.ascontiguousarray(heights[::step, ::step])
    check_grid(*kept.shape)
    return _Tile(kept, xs[::step], ys[::step])


def _joined(tiles: list[_Tile]) -> _Tile:
    columns = _span([tile.xs for tile in tiles])
    rows = _span([tile.ys for tile in tiles])
    if sum(tile.heights.size for tile in tiles) < _LEAST_COVER * rows[2] * columns[2]:
        raise UserError("its tiles are not neighbours; unpack the one to fly")
    step = thinning_step(rows[2] * columns[2])
    xs, ys = (np.linspace(first, last, (count - 1) // step + 1) for first, last, count in (columns, rows))
    heights = np.full((len(ys), len(xs)), np.nan, np.float32)
    for tile in tiles:
        down, own_rows = _nearest(ys, tile.ys)
        across, own_columns = _nearest(xs, tile.xs)
        part = heights[down, across]
        np.copyto(part, tile.heights[np.ix_(own_rows, own_columns)], where=np.isnan(part))
    return _Tile(heights, xs, ys)


def _span(axes: list[Floats]) -> tuple[float, float, int]:
    """The first and last coordinate of all, and how many of the widest cells' samples reach across."""
    first = min(float(axis[0]) for axis in axes)
    last = max(float(axis[-1]) for axis in axes)
    return first, last, round((last - first) / max(axis[1] - axis[0] for axis in axes)) + 1


def _nearest(whole: Floats, own: Floats) -> tuple[slice, NDArray[np.intp]]:
    """The part of an axis that a tile covers, and the tile's nearest sample to each place in it."""
    cell = own[1] - own[0]
    start, end = np.searchsorted(whole, (own[0] - 0.51 * cell, own[-1] + 0.51 * cell))
    samples = np.rint((whole[start:end] - own[0]) / cell).astype(np.intp)
    return slice(start, end), samples.clip(0, len(own) - 1)
