"""Dresses ground from a file. It is too large to hold dressed, so each place's look is found on demand."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.terrain import Floats, Mask, Survey
from game.world.cache import cached
from game.world.land import palette
from game.world.mesh import blend, rgba, unit
from game.world.noise import ripples, smoothstep
from game.world.terrain.files import elevation_of
from game.world.terrain.geography import Footprint
from game.world.terrain.options import chosen_file, chosen_survey
from game.world.weather import MAP_LIGHT

_FOREST = rgba("#4f8f3c")
_BIRCHES = rgba("#8fa53e")
_FIRS = rgba("#37744a")
_TUNDRA = rgba("#a5a468")
_LAKE = rgba("#2f86c4")
_OFF_MAP = rgba("#3a4c66")
_TILE = 256
#: A field's width and depth in metres.
_PLOT = (130, 185)
#: Rough heights of the tree line in metres, by latitude.
_TREE_LINES = ((0, 30, 45, 60, 70, 80), (3900, 3600, 2000, 900, 300, 0))
#: Lakes are told by being dead level. Ground that is mostly so is just coarsely measured.
_MOST_LAKE = 0.3
#: A map's colours, by the share of the way from the lowest land to the highest.
_TINT_STEPS = (0, 0.15, 0.35, 0.6, 0.8, 1)
_TINTS = np.array([rgba(code) for code in ("#5d9f4e", "#8fb85a", "#cfc77c", "#b99366", "#aaa197", "#ffffff")])


@dataclass(frozen=True, eq=False)
class Region:
    field: Survey
    footprint: Footprint | None = None
    seed: int = 0
    #: x and z of a place to keep clear of trees.
    clearing: tuple[float, float] | None = None

    @cached_property
    def lowest_land(self) -> float:
        return max(self.field.lowest, self.field.water_level)

    @cached_property
    def relief(self) -> float:
        """How much steeper than they are the slopes are lit."""
        return float(np.interp(self.field.highest - self.lowest_land, (100, 2500), (2.6, 1.4)))

    @cached_property
    def tree_and_snow_lines(self) -> tuple[float, float]:
        low = self.lowest_land
        high = self.field.highest
        if middle := self.footprint and self.footprint.place(0.5, 0.5):
            # The summits of an isolated range are bare well below the climate's own tree line.
            trees = min(float(np.interp(abs(middle[0]), *_TREE_LINES)), max(0.72 * high, 1300))
            return trees, trees + 800
        trees = low + max(0.6 * (high - low), 250)
        return trees, trees + max(0.22 * (high - low), 100)

    def chance(self, columns: NDArray[Any], rows: NDArray[Any], draw: int) -> Floats:
        """From 0 to 1 for each square of an endless grid, and the same whenever it is asked for."""
        return self._random_table[(rows + 83 * draw) % _TILE, (columns + 37 * draw) % _TILE]

    def cover(
        self, x: Floats, z: Floats, height: Floats, slope: Floats, grain: float
    ) -> tuple[Floats, Floats]:
        """The unlit colour of places, and how thickly wooded they are, to a detail of `grain` metres."""
        tree_line, snow_line = self.tree_and_snow_lines
        broad = self._patches(x, z, 1900)
        fine = self._patches(z, x, 420) * (grain < 250)
        rise = (height - self.lowest_land) / max(tree_line - self.lowest_land, 1)
        level = height + 60 * broad + 25 * fine
        above_trees = smoothstep(tree_line - 70, tree_line + 40, level)
        woods = smoothstep(0.25, 0.45, 0.45 * broad + 0.3 * fine + 2.4 * slope + 0.9 * rise - 0.12)
        colours = blend(palette.LUSH, palette.DRY, 0.45 + 0.45 * broad)
        if grain < _PLOT[1]:
            rows = (z // _PLOT[1]).astype(int)
            crop = self.chance(((x + rows % 3 * 43) // _PLOT[0]).astype(int), rows, 1) * 1.6
            crops = palette.CROPS[(crop * len(palette.CROPS)).astype(int) % len(palette.CROPS)]
            colours = blend(colours, crops, (crop < 1) * (1 - smoothstep(0.06, 0.14, slope)))
        leaves = blend(_FOREST, _BIRCHES, smoothstep(0, 0.9, fine - 0.5 * broad))
        colours = blend(
            colours, blend(leaves, _FIRS, smoothstep(0.35, 0.95, rise + 0.2 * (broad - fine))), woods
        )
        colours = blend(colours, _TUNDRA, above_trees)
        rock = np.maximum(
            smoothstep(0.75, 1.05, slope), smoothstep(0.1, 0.5, (level - tree_line) / (snow_line - tree_line))
        )
        colours = blend(colours, palette.ROCK, rock)
        colours = blend(
            colours, palette.SNOW, smoothstep(snow_line - 40, snow_line + 40, level - 150 * slope)
        )
        lake = self._in_lake(x, z)
        dry = smoothstep(1, 4, height) if self.has_sea else 1
        colours = blend(blend(colours, palette.SAND, np.asarray(1 - dry)), _LAKE, lake)
        return colours, np.maximum(woods, 0.02) * (1 - above_trees) * (1 - rock) * dry * ~lake

    @property
    def has_sea(self) -> bool:
        return self.field.lowest <= self.field.water_level

    def water(self) -> Floats:
        """The sea's texture, as for `Landscape.water`. It is too coarse to show surf."""
        x, z = np.meshgrid(
            *(np.linspace(-half, half, 512) for half in (self.field.half_width, self.field.half_depth))
        )
        heights = np.minimum(self.field.land_under(x, z), -1e-3 * (self.field.lowest < 0))
        # The edge's colour runs on to the horizon.
        heights[[0, -1]] = heights[:, [0, -1]] = self.field.lowest
        return self.sea_colours(heights) * (1, 1, 1, 0.2)

    def sea_colours(self, height: Floats) -> Floats:
        # SRTM gives the whole sea as 0, which must not look like one great shallows.
        depth = np.where(height == 0, 20, -height)
        colours = blend(palette.SHALLOWS, palette.DEEPS, smoothstep(-4, 24, depth))
        colours[..., :3] *= 1 - 0.35 * smoothstep(0, 6000, depth)[..., None]
        return colours

    def chart(self, half_width: float, half_depth: float | None = None, pixels: int = 256) -> Floats:
        """A shaded map of the middle, north in the first row, with `pixels` along its longer side."""
        halves = half_width, half_depth or half_width
        grain = 2 * max(halves) / (pixels - 1)
        x, z = np.meshgrid(
            *(np.linspace(-half, half, max(round(2 * half / grain), 1) + 1) for half in halves)
        )
        height = self.field.land_under(x, z).astype(np.float32)
        low = self.lowest_land
        rise = (height - low) / max(self.field.highest - low, 1)
        colours = np.stack([np.interp(rise, _TINT_STEPS, channel) for channel in _TINTS.T], axis=-1)
        colours[self._in_lake(x, z)] = _LAKE
        wet = height <= self.field.water_level
        colours[wet] = self.sea_colours(height[wet])
        # A map of a continent shows no relief unless it is overstated.
        south, east = np.gradient(height, grain / max(self.relief * 1.3, grain / 800))
        colours[..., :3] *= MAP_LIGHT.light_on(unit(np.stack([-east, np.ones_like(east), -south], axis=-1)))
        colours[(np.abs(x) > self.field.half_width + grain) | (np.abs(z) > self.field.half_depth + grain)] = (
            _OFF_MAP
        )
        return colours

    @cached_property
    def _random_table(self) -> Floats:
        return np.random.default_rng([self.seed, 7]).random((_TILE, _TILE), np.float32)

    @cached_property
    def _ripples(self) -> Floats:
        """Mirrored, so that it repeats without a seam."""
        tile = ripples(np.random.default_rng([self.seed, 8]), 2 * _TILE, _TILE // 8).astype(np.float32)
        return np.pad(tile, (0, 2 * _TILE), "symmetric")

    def _patches(self, x: Floats, z: Floats, size: float) -> Floats:
        """Smooth chance from about -1 to 1, in patches of about this size."""
        rows, columns = ((along * (16 / size) // 1).astype(int) % len(self._ripples) for along in (z, x))
        return self._ripples[rows, columns]

    @cached_property
    def _lakes(self) -> Mask | None:
        """For each cell. Surveys of real ground give a lake one height from shore to shore."""
        heights = self.field.heights
        if self.footprint is None or self.field.cell > 300:
            return None
        corner = heights[:-1, :-1]
        level = (corner == heights[1:, :-1]) & (corner == heights[:-1, 1:]) & (corner == heights[1:, 1:])
        level &= corner > self.field.water_level
        lakes = level.copy()
        for _ in range(reach := 1 if self.field.cell_depth > 50 else 3):
            lakes = ~_grown(~lakes)
        for _ in range(reach + 2):
            lakes = _grown(lakes) & level
        return lakes if lakes.mean() < _MOST_LAKE else None

    def _in_lake(self, x: Floats, z: Floats) -> Mask:
        if self._lakes is None:
            return np.zeros(x.shape, bool)
        across, down = self.field.in_cells(x, z)
        rows, columns = self._lakes.shape
        inside = (across >= 0) & (across < columns) & (down >= 0) & (down < rows)
        return inside & self._lakes[(down * inside).astype(int), (across * inside).astype(int)]


def chosen_region(
    options: Mapping[str, Any], seed: int, clearing: tuple[float, float] | None = None
) -> Region | None:
    """None if no terrain file is chosen."""
    survey = chosen_survey(options)
    if survey is None:
        return None
    return _kept_region(survey, elevation_of(chosen_file(options)).footprint, seed, clearing)


_kept_region = cached(Region)


def _grown(mask: Mask) -> Mask:
    grown = mask.copy()
    grown[1:] |= mask[:-1]
    grown[:-1] |= mask[1:]
    grown[:, 1:] |= mask[:, :-1]
    grown[:, :-1] |= mask[:, 1:]
    return grown
