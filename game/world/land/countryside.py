"""Dresses bare hills with shores, meadows, fields, woods, rock, snow and villages."""

from collections.abc import Sequence

import numpy as np

from components.terrain import Floats, HeightField, Mask
from game.world.land import palette
from game.world.land.landscape import Landscape
from game.world.land.woods import ranked
from game.world.mesh import blend
from game.world.noise import ripples, smoothstep
from game.world.props.buildings import sailing_boat, village
from game.world.props.prop import Prop

#: A field's size in cells, north to south and west to east.
_FIELD = (8, 6)
_VILLAGE_RADIUS = 135


def cell_measures(field: HeightField) -> tuple[Floats, Floats, Floats, Floats]:
    """x, z, height and slope at the middle of each cell."""
    corners = field.heights
    falls = corners[1:, 1:] - corners[:-1, :-1], corners[:-1, 1:] - corners[1:, :-1]
    x, z = np.meshgrid(*[(np.arange(field.cells) + 0.5) * field.cell - field.half_width] * 2)
    return x, z, (corners[:-1, 1:] + corners[1:, :-1]) / 2, np.hypot(*falls) / (field.cell * 2**0.5)


def countryside(
    field: HeightField,
    seed: int,
    villages_near: Sequence[tuple[float, float]],
    tree_line: float = 21,
    woods: float = 0.42,
) -> Landscape:
    """Rock and snow lie above `tree_line`. The higher `woods` is, from 0 to 1, the fewer they are."""
    generator = np.random.default_rng([seed, 1])
    size = field.cells
    x, z, height, slope = cell_measures(field)
    shore = height - field.water_level
    sites = [_village_site(x, z, shore, slope, near) for near in villages_near]
    settled = np.zeros_like(height, bool)
    for site_x, site_z in sites:
        settled |= (x - site_x) ** 2 + (z - site_z) ** 2 < _VILLAGE_RADIUS**2

    crops, farmed, hedged = _fields(generator, shore, slope, settled)
    wildness = ripples(generator, size, size // 13) + 0.45 * ripples(generator, size, size // 4) + slope * 1.2
    wooded = (wildness > woods) & (shore > 2.5) & (height < tree_line) & ~farmed & ~settled
    dryness = smoothstep(-0.7, 0.9, height / field.highest + 0.4 * ripples(generator, size, size // 8))
    ground = blend(blend(palette.LUSH, palette.DRY, dryness), crops, farmed)
    ground = blend(ground, palette.WOOD_FLOOR, wooded * 0.85)
    ground = blend(
        ground,
        palette.ROCK,
        np.maximum(smoothstep(1, 7, height - tree_line + slope * 9), smoothstep(0.42, 0.6, slope)),
    )
    ground = blend(ground, palette.SNOW, smoothstep(8.5, 11, height - tree_line))
    ground = blend(ground, palette.SAND, 1 - smoothstep(0.7, 2.3, shore))

    chance = (
        np.select([wooded, hedged, farmed, settled], [0.9, 0.4, 0, 0.07], 0.016)
        * (shore > 2)
        * (height < tree_line + 1)
    )
    conifers = wooded & (height + 12 * wildness > 6)
    trees = plant(field, generator.random(height.shape) < chance, conifers, ~(wooded | hedged), generator)
    props = [prop for site in sites for prop in village(field, *site, generator)]
    return Landscape(field, ground, trees, [*props, *boats(field, generator, 40)], relief=2.3)


def plant(
    field: HeightField, where: Mask, conifers: Mask, alone: Mask, generator: np.random.Generator
) -> Floats:
    """One tree in each chosen cell, in the rows that `Landscape.trees` takes."""
    rows, columns = np.nonzero(where)
    count = len(rows)
    conifer = conifers[rows, columns]
    heights = field.heights
    east, south = generator.random((2, count))
    y = (heights[rows, columns] * (1 - east) + heights[rows, columns + 1] * east) * (1 - south)
    y += (heights[rows + 1, columns] * (1 - east) + heights[rows + 1, columns + 1] * east) * south
    x = (columns + east) * field.cell - field.half_width
    z = (rows + south) * field.cell - field.half_width
    tints = np.where(
        conifer[:, None], generator.choice(palette.NEEDLES, count), generator.choice(palette.LEAVES, count)
    )
    sizes = generator.uniform(8.5, 13.5, count) * np.where(conifer, 1.2, 1)
    ranks = ranked(generator.random(count), alone[rows, columns])
    return np.column_stack([x, y - 0.2, z, sizes, conifer, ranks, tints]).astype(np.float32)


def boats(field: HeightField, generator: np.random.Generator, count: int) -> list[Prop]:
    moorings = np.argwhere(np.abs(field.water_level - field.heights - 7) < 3) * field.cell - field.half_width
    boat = sailing_boat()
    places = generator.choice(moorings, count) if len(moorings) else moorings
    return [
        Prop("boat", boat.turned(generator.uniform(20, 80)).moved(x, field.water_level, z)) for z, x in places
    ]


def _village_site(
    x: Floats, z: Floats, shore: Floats, slope: Floats, near: tuple[float, float]
) -> tuple[float, float]:
    """Flat ground a little above the water, close to a wished-for place."""
    sparse = (slice(None, None, 3),) * 2
    distance = np.hypot(x[sparse] - near[0], z[sparse] - near[1])
    cost = distance / 25 + np.abs(shore[sparse] - 9) * 0.6 + slope[sparse] * 40 + (shore[sparse] < 4) * 100
    return float(x[sparse].flat[cost.argmin()]), float(z[sparse].flat[cost.argmin()])


def _fields(
    generator: np.random.Generator, shore: Floats, slope: Floats, settled: Mask
) -> tuple[Floats, Mask, Mask]:
    """Each cell's crop, whether it is farmed, and whether a hedge runs through it."""
    size = len(shore)
    rows, columns = np.indices((size, size), sparse=True)
    band = rows // _FIELD[0]
    columns = columns + 2 * generator.integers(0, 3, size)[band]  # Staggered, like brickwork.
    plot = band * size + columns // _FIELD[1]

    def plot_mean(values: Floats | Mask) -> Floats:
        totals: Floats = np.bincount(plot.ravel(), values.ravel()) / np.maximum(np.bincount(plot.ravel()), 1)
        return totals[plot]

    unfit = plot_mean((shore < 2.5) | (shore > 36) | (slope > 0.24) | settled)
    farmed = (unfit < 0.12) & (plot_mean(ripples(generator, size, size // 30)) > -0.12) & (shore > 2.5)
    # For each plot: its crop, whose last bit says which way its furrows run, and which sides have a hedge.
    crops = generator.integers(0, 2 * len(palette.CROPS), plot.max() + 1)
    furrowed = np.where((crops % 2 == 1)[plot], rows, columns) & 1
    shades = np.stack([palette.CROPS, palette.CROPS * np.array((0.945, 0.945, 0.945, 1), np.float32)])
    north_hedge = (rows % _FIELD[0] == 0) & (crops % 3 == 0)[plot]
    west_hedge = (columns % _FIELD[1] == 0) & (crops % 4 == 1)[plot]
    return shades[furrowed, (crops // 2)[plot]], farmed, farmed & (north_hedge | west_hedge)
