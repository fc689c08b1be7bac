"""A deck with no gaps: a square map of billows, which repeats without a seam."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.terrain import Floats
from game.world.cache import cached
from game.world.mesh import Mesh, blend, cut_cells, joined, rgba, unit
from game.world.noise import smoothstep
from game.world.weather import Weather

#: The side of the map, and of the finest cells that are drawn, in metres.
PERIOD = 5120
CELL = 80
#: Each ring's half width, in its own cells. The rings follow the eye in steps of the coarsest cell.
RING_CELLS = 16
_RINGS = 4
STEP = CELL << (_RINGS - 1)
RIM = STEP * RING_CELLS
_TEXELS = 512
_TEXEL = PERIOD / _TEXELS
#: Billows upon billows: how many, their least and greatest radius in metres, and their share of the height.
_BILLOWS = ((75, 260, 520, 0.55), (620, 80, 190, 0.3), (1700, 35, 80, 0.12))
_SHADOW_STEPS = (3, 6, 10, 16, 24, 36)


class DeckMap(NamedTuple):
    """Both are RGBA, by row and column."""

    #: For each cell: the underside's colour, and the cloud's thickness from 0 to 1.
    coarse: Floats
    #: For each texel: the top's colour, and its sunlit share.
    top: Floats


@cached
def deck_map(seed: int, depth: float, weather: Weather) -> DeckMap:
    billows = billows_of(seed)
    sunlit = _sunlit_share(billows * np.float32(depth * 0.7), weather)
    hollows = 0.88 + 0.12 * smoothstep(0, 0.6, billows)[..., None]
    top = cloud_colours(sunlit, weather.above or weather) * hollows
    cells = PERIOD // CELL
    thickness = billows.reshape(cells, -1, cells, _TEXELS // cells).mean(axis=(1, 3))
    return DeckMap(np.dstack((_underside(thickness, weather), thickness)), np.dstack((top, sunlit)))


@cached
def billows_of(seed: int) -> Floats:
    """From 0 to 1."""
    generator = np.random.default_rng([seed, 21])
    total = np.zeros((_TEXELS, _TEXELS), np.float32)
    for count, least, most, share in _BILLOWS:
        radii = generator.uniform(least / _TEXEL, most / _TEXEL, count)
        layer = _domes(radii, generator.integers(_TEXELS, size=(count, 2)))
        total += layer * (share / layer.max())
    total = _blurred(total, 1)
    return (total - total.min()) / np.ptp(total)


def _domes(radii: Floats, middles: NDArray[np.int64]) -> Floats:
    """The height of the highest over each texel. They are laid on a wider map, whose rim is folded in."""
    rim = int(radii.max())
    steps = np.arange(-rim, rim + 1, dtype=np.float32)
    squares = steps**2 + steps[:, None] ** 2
    wide = np.zeros((_TEXELS + 2 * rim,) * 2, np.float32)
    for radius, (row, column) in zip(radii.tolist(), middles.tolist(), strict=True):
        patch = wide[row : row + len(steps), column : column + len(steps)]
        np.maximum(patch, radius**2 - squares, out=patch)
    for _ in range(2):
        wide[_TEXELS:-rim] = np.maximum(wide[_TEXELS:-rim], wide[:rim])
        wide[rim : 2 * rim] = np.maximum(wide[rim : 2 * rim], wide[-rim:])
        wide = wide[rim:-rim].T
    return wide**0.62


def _blurred(values: Floats, texels: int) -> Floats:
    for axis in (0, 1):
        values = (np.roll(values, texels, axis) + 2 * values + np.roll(values, -texels, axis)) / 4
    return values


def _slopes(heights: Floats) -> tuple[Floats, Floats]:
    """The rise for each metre east, and for each metre south."""
    spacing = PERIOD / len(heights)
    east, south = (
        (np.roll(heights, -1, axis) - np.roll(heights, 1, axis)) / (2 * spacing) for axis in (1, 0)
    )
    return east, south


def _sunlit_share(heights: Floats, weather: Weather) -> Floats:
    east, south = _slopes(heights)
    sun = np.array(weather.sun_vector, np.float32)
    facing = unit(np.dstack((-east, np.ones_like(east), -south))) @ sun
    level = np.hypot(sun[0], sun[2])
    overhang = np.zeros_like(heights)
    for step in _SHADOW_STEPS:
        sunward = np.roll(heights, (-round(step * sun[2] / level), -round(step * sun[0] / level)), (0, 1))
        overhang = np.maximum(overhang, sunward - heights - step * _TEXEL * sun[1] / level)
    return smoothstep(sun[1] - 0.75, sun[1] + 0.4, facing) * (
        1 - 0.7 * smoothstep(0, 45, _blurred(overhang, 2))
    )


def cloud_colours(sunlit: Floats, weather: Weather) -> Floats:
    """RGB, from the shade's colour where `sunlit` is 0 to the sunlight's where it is 1."""
    shade = np.array(weather.skylight) * (1.08, 1.07, 1.1)
    light = np.add(weather.skylight, weather.sunlight) * 0.9
    # Clipping alone would turn gold to lemon.
    lit = np.sqrt(np.minimum(light, 1) * light / max(light.max(), 1))
    return blend(shade.astype(np.float32), lit.astype(np.float32), sunlit)


def _underside(thickness: Floats, weather: Weather) -> Floats:
    """Light comes through where it is thin."""
    east, south = _slopes(thickness * 110)
    mist = rgba(weather.horizon)[:3]
    heavy = 0.68 if weather.fog else 0.62 - 0.27 * weather.darkness
    thin = np.minimum(mist * 1.3 + 0.02, 0.86)
    colours = blend(thin, mist * heavy * (0.94, 0.98, 1.06), smoothstep(-0.05, 0.8, thickness))
    return colours * (1 + 0.3 * (east * weather.sun[0] + south * weather.sun[2]))[..., None]


def rings(radius: float) -> Mesh:
    """Level, and facing up. A normal's x is the side of its ring's cells.

    The outermost corners are moved out to `radius`, where they hide all that lies beyond the deck's haze.
    """
    steps = np.arange(-RING_CELLS, RING_CELLS + 1)
    x, z = np.meshgrid(steps, steps)
    square = Mesh.of(cut_cells(np.stack([x, np.zeros_like(x), z], axis=-1)), rgba("#ffffff"))
    ring = square.only(np.abs(square.corners).max(axis=(1, 2)) > RING_CELLS // 2)
    parts = []
    for level in range(_RINGS):
        shape = ring if level else square
        cell = CELL << level
        parts.append(Mesh(shape.corners * cell, shape.colours, np.full_like(shape.corners, cell)))
    whole = joined(parts)
    on_rim = np.abs(whole.corners).max(axis=2, keepdims=True) == RIM
    return replace(whole, corners=np.where(on_rim, whole.corners * (radius / RIM), whole.corners))
