"""The ranges that ring the lowlands and hide their end."""

from functools import cache

import numpy as np

from components.terrain import HeightField
from game.world.land.environment import Environment
from game.world.land.landscape import Landscape
from game.world.mesh import Mesh, blend, cut_cells, rgba
from game.world.noise import ripples, smoothstep
from game.world.sky import clouds, dome
from game.world.weather import Weather

_CELL = 256
_DEPTH = 5632
_PEAK = 1250
_MEADOW, _FOREST, _ROCK, _SNOW = (rgba(code) for code in ("#74a84b", "#3b7447", "#87858a", "#ffffff"))


def mountains(field: HeightField, seed: int, coarseness: int = 1) -> list[Mesh]:
    """Unlit, and in eight sectors, so that those behind the eye are not drawn."""
    generator = np.random.default_rng([seed, 2])
    line = np.arange(-field.half_width - _DEPTH, field.half_width + _DEPTH + 1, _CELL)
    x, z = np.meshgrid(line, line)
    beyond = np.hypot(*(np.maximum(np.abs(axis) - field.half_width, 0) for axis in (x, z)))
    ridges = (1 - np.abs(ripples(generator, len(line), 11))) ** 2 + 0.3 * ripples(generator, len(line), 27)
    rise = smoothstep(0, 3300, beyond) * (1 - smoothstep(4200, _DEPTH, beyond))
    nearest = np.clip(np.round((line + field.half_width) / field.cell).astype(int), 0, field.cells)
    foot = field.heights[np.ix_(nearest, nearest)] * (1 - smoothstep(0, 500, beyond))
    y = foot + rise * _PEAK * (0.14 + 0.7 * np.maximum(ridges, 0) + generator.uniform(0, 0.07, x.shape))
    # Tucked under the lowlands' edge, so that no gap shows between the two.
    y[np.maximum(np.abs(x), np.abs(z)) < field.half_width] = field.heights.min() - 60
    x, z = (axis + generator.uniform(-70, 70, x.shape) * (beyond > 0) for axis in (x, z))
    corners = cut_cells(np.stack([x, y, z, beyond], axis=-1)[::coarseness, ::coarseness])
    on_edge = np.abs(corners[..., (0, 2)]).max(axis=(1, 2)) >= field.half_width
    corners = corners[on_edge & (corners[..., 3].min(axis=1) < _DEPTH)]
    centres = corners.mean(axis=1)
    height = centres[:, 1] + generator.uniform(-45, 45, len(centres))
    colours = blend(_MEADOW, _FOREST, smoothstep(-20, 110, height))
    colours = blend(blend(colours, _ROCK, smoothstep(330, 480, height)), _SNOW, smoothstep(680, 740, height))
    colours = np.repeat(colours[:, None], 3, axis=1)
    colours[..., 3] = 1 - smoothstep(4300, _DEPTH - _CELL, corners[..., 3])
    return Mesh.of(corners[..., :3], colours).in_sectors()


def surrounded(landscape: Landscape, weather: Weather, seed: int) -> Environment:
    """The landscape, with mountains round it and a sky over it."""

    @cache
    def ranges(coarseness: int) -> list[Mesh]:
        return [weather.baked(sector) for sector in mountains(landscape.field, seed, coarseness)]

    return Environment(landscape, weather, dome(weather), clouds(weather, seed), distance=ranges)
