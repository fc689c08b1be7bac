"""The side view's three ranges of hills, each a ring of flat tiles. There are about 500 triangles in all."""

from typing import NamedTuple

import numpy as np

from components.terrain import Floats
from game.modes.heli.diorama import Look
from game.world.mesh import Mesh, blend, cut_cells, joined, rgba, sheet

TILES = 5
_SEGMENTS = 16


class Range(NamedTuple):
    """Metres behind the strip, a tile's width, and the mean and the variation of the skyline's height."""

    depth: float
    tile_width: float
    height: float
    relief: float


RANGES = (Range(230, 380, 6, 14), Range(620, 760, 18, 36), Range(1500, 1600, 95, 105))


def range_tiles(number: int, look: Look, seed: int) -> list[Mesh]:
    """Each tile begins at x = 0, and the last one's east edge is the first one's west."""
    shape = RANGES[number]
    generator = np.random.default_rng([seed, 7, number])
    grid = _outline(shape, 0.15 + 0.15 * number, generator)
    crest = rgba(look.ranges[number])
    misty = blend(crest, rgba(look.weather.horizon), np.array(0.12 + 0.3 * number))
    colours = cut_cells(np.broadcast_to(np.stack([crest, misty])[:, None], (2, _SEGMENTS + 1, 4)))
    tiles = []
    for tile in range(TILES):
        span = slice(tile * _SEGMENTS, (tile + 1) * _SEGMENTS + 1)
        slopes = Mesh(cut_cells(grid[:, span]), colours.copy())
        feet = grid[1, span][[0, -1]]
        valley = sheet([feet, feet - (0, 0.45 * shape.depth + 120, 0)], misty)
        tiles.append(joined([_shaded(slopes, grid[1, 0, 1], look), valley]).moved(-tile * shape.tile_width))
    return tiles


def _outline(shape: Range, jaggedness: float, generator: np.random.Generator) -> Floats:
    """The skyline's corners, and those of a level line below it."""
    count = TILES * _SEGMENTS
    around = np.arange(count + 1) % count
    waves = [
        np.sin(cycles * around * 2 * np.pi / count + generator.uniform(0, 7)) * size
        for cycles, size in ((3, 0.5), (7, 0.7), (12, 0.5), (19, jaggedness))
    ]
    skyline = shape.height + shape.relief * np.sum(waves, axis=0) * 0.8
    # Ridges run down aslant, but not at a tile's ends.
    slant = (0.5 + generator.uniform(-0.4, 0.4, count + 1)) * (around % _SEGMENTS > 0)
    x = np.stack([np.arange(count + 1), np.arange(count + 1) + slant]) * shape.tile_width / _SEGMENTS
    y = np.stack([skyline, np.full(count + 1, skyline.min() - 0.8 * shape.relief - 12)])
    return np.stack([x, y, np.full_like(x, -shape.depth)], axis=-1).astype(np.float32)


def _shaded(slopes: Mesh, valley: float, look: Look) -> Mesh:
    """A slope that rises away from the sun is lit. That is lost in the valley's mist."""
    west, _, east = slopes.corners[::2].transpose(1, 0, 2)
    rise = (east[:, 1] - west[:, 1]) / (east[:, 0] - west[:, 0])
    light = np.tanh(-4 * rise * look.weather.sun[0]) * 0.1 - 0.02
    # The facet that hangs from a corner of the skyline lies between its two neighbours, and a little darker.
    facets = np.column_stack([light, (light + np.append(light[1:], light[-1])) / 2 - 0.02]).reshape(-1, 1)
    slopes.colours[..., :3] *= (1 + facets * (slopes.corners[..., 1] > valley))[..., None]
    return slopes
