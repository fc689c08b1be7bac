"""Cuts a region into tiles: small ones with trees and villages near the eye, and ever larger ones beyond."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from components.obstacles import Area
from components.terrain import Floats
from game.world.land import palette
from game.world.land.landscape import skirt
from game.world.land.region import Region
from game.world.land.woods import ranked, sunlit_share, tree_shadows, woods
from game.world.mesh import Mesh, cut_cells, joined, rgba
from game.world.props.buildings import village
from game.world.props.prop import Prop
from game.world.weather import Weather

#: Facets along the side of the smallest tile. Larger ones have facets as fine, until they have too many.
_FEWEST = 8
#: A survey's cells are halved until they are at most this many metres, so that fields and woods show.
_COARSEST = 48
_TREE_SPACING = 22
#: In metres: the widest tile that has each of the tree models. Every finest tile has the first.
_TREES_UP_TO = (_FEWEST * _COARSEST + 1, 770, 1800)
#: The width of the tile that has each of a quality's shares of the trees.
_SHARES_AT = (560, 1120)
#: Woods are thinner than this where trees count as standing alone.
_SPARSE = 0.15
#: At most one village stands in each square of this side, clear of woods to the second figure.
_VILLAGE_SPACING = 2300
_VILLAGE_RADIUS = 150
_CLEARING = 170
#: Coarser facets lie so far under the true ground that it would shade them.
_SHADOW_GRAIN = 130


@dataclass(frozen=True)
class Tile:
    """Its row and column are counted in tiles of its own level, from the survey's north-west corner."""

    region: Region
    level: int
    row: int
    column: int

    @property
    def size(self) -> tuple[float, float]:
        field = self.region.field
        halvings = max(math.ceil(math.log2(math.sqrt(field.cell * field.cell_depth) / _COARSEST)), 0)
        cells = _FEWEST * 2.0 ** (self.level - halvings)
        return field.cell * cells, field.cell_depth * cells

    @property
    def corner(self) -> tuple[float, float]:
        width, depth = self.size
        field = self.region.field
        return self.column * width - field.half_width, self.row * depth - field.half_depth

    def quarters(self) -> list["Tile"]:
        places = ((2 * self.row + down, 2 * self.column + across) for down in (0, 1) for across in (0, 1))
        return [Tile(self.region, self.level - 1, *place) for place in places]

    def mesh(
        self, most_facets: int, tree_shares: tuple[float, ...], weather: Weather, shadows: bool = False
    ) -> Mesh:
        """Measured from its own corner, so that 32 bits are enough however far out it lies."""
        west, north = self.corner
        width, depth = self.size
        region = self.region
        shares = np.linspace(0, 1, min(_FEWEST * 2**self.level, most_facets) + 1)
        x, z = np.meshgrid(shares * width, shares * depth)
        grain = math.sqrt(width * depth) * shares[1]
        heights = region.field.land_under(x + west, z + north)
        if region.has_sea:  # A bed just below the water would flicker through it from afar.
            heights = np.where(heights > 0, heights, np.clip(heights, -grain, -grain * 0.03))
        grid = np.stack([x, heights, z], axis=-1).astype(np.float32)
        land = Mesh.of(cut_cells(grid), rgba("#ffffff"))
        middles = land.corners.sum(axis=1) / np.float64(3)
        upward = land.face_normals()[:, 1]
        slopes = np.sqrt(np.maximum(1 - upward**2, 0)) / np.maximum(upward, 1e-3)
        # Both halves of a facet lie in one field, or the fields' edges would be saw teeth.
        east, _, south = np.repeat((middles[::2] + middles[1::2]) / 2, 2, axis=0).T
        colours, wooded = region.cover(east + west, south + north, middles[:, 1], slopes, grain)
        facets = np.arange(len(colours))
        mottling = region.chance(facets + self.column, facets // 251 + self.row, 0) - 0.5
        colours[:, :3] *= (1 + mottling * (0.03 + 0.07 * wooded))[:, None]
        sunlit = sunlit_share(middles, self._ground, weather) if shadows and grain < _SHADOW_GRAIN else 1
        land = weather.baked(
            Mesh.of(land.corners, colours), region.relief * (1 + min(grain / 1500, 1)), sunlit
        )
        shell = joined([land, skirt(grid, land, grain)])
        dry = shell.only(shell.corners[..., 1].max(axis=1) > 0) if region.has_sea else shell
        return joined([dry, *self._standing(tree_shares, weather, shadows)])

    def _ground(self, x: Floats, z: Floats) -> Floats:
        west, north = self.corner
        return self.region.field.land_under(x + np.float64(west), z + np.float64(north))

    def _standing(self, tree_shares: tuple[float, ...], weather: Weather, shadows: bool) -> Iterator[Mesh]:
        """Woods and villages, on a tile that is small enough to be seen from near."""
        west, north = self.corner
        width, depth = self.size
        level = int(np.searchsorted(_TREES_UP_TO, math.sqrt(width * depth)))
        if level == len(_TREES_UP_TO):
            return
        area = Area(west, north, west + width, north + depth)
        sites = villages_near(self.region, area)
        share = float(np.interp(math.sqrt(width * depth), _SHARES_AT, tree_shares)) if level else 1
        trees = trees_in(self.region, area, share, sites)
        trees[:, :3] -= (west, 0, north)
        trees = trees.astype(np.float32)
        yield woods(trees, level, share, weather)
        if shadows and level == 0 and weather.sunny:
            x = trees[:, 0] + np.float64(west)
            z = trees[:, 2] + np.float64(north)
            floor, _ = self.region.cover(x, z, *_heights_and_slopes(self.region, x, z), 0)
            yield tree_shadows(trees, floor, self._ground, weather)
        for x_at, z_at in sites:
            if 0 <= x_at - west < width and 0 <= z_at - north < depth:
                houses = joined(prop.mesh for prop in village_at(self.region, x_at, z_at))
                yield weather.baked(houses).moved(-west, 0, -north)


def tiles_over(region: Region, margin: float) -> list[Tile]:
    """Nine tiles that cover the survey, and this many metres all round it."""
    field = region.field
    level = 0
    while any(
        side < max(2 * half, margin)
        for side, half in zip(
            Tile(region, level, 0, 0).size, (field.half_width, field.half_depth), strict=True
        )
    ):
        level += 1
    return [Tile(region, level, row, column) for row in (-1, 0, 1) for column in (-1, 0, 1)]


def villages_near(region: Region, area: Area) -> list[tuple[float, float]]:
    columns, rows = _squares(area, _VILLAGE_SPACING)
    sites = (_village_site(region, *square) for square in zip(columns.tolist(), rows.tolist(), strict=True))
    return [site for site in sites if site]


def trees_in(region: Region, area: Area, share: float, villages: list[tuple[float, float]]) -> Floats:
    """A tree is where it is whatever area is asked for. A share below 1 only leaves some out."""
    columns, rows = _squares(area, _TREE_SPACING)
    rank, east, south, luck, look = (region.chance(columns, rows, draw) for draw in range(2, 7))
    x = (columns + east) * _TREE_SPACING
    z = (rows + south) * _TREE_SPACING
    y, slopes = _heights_and_slopes(region, x, z)
    wooded = region.cover(x, z, y, slopes, 0)[1]
    rank = ranked(rank, wooded < _SPARSE)
    stands = (luck < wooded) & (rank < share)
    stands &= (x >= area.west) & (x < area.east) & (z >= area.north) & (z < area.south)
    for site in villages:
        stands &= np.hypot(x - site[0], z - site[1]) > _VILLAGE_RADIUS
    if region.clearing:
        stands &= np.hypot(x - region.clearing[0], z - region.clearing[1]) > _CLEARING
    conifer = y / max(region.tree_and_snow_lines[0], 1) + 0.5 * look > 0.7
    pick = (east * 600).astype(int)
    tints = np.where(
        conifer[:, None],
        palette.NEEDLES[pick % len(palette.NEEDLES)],
        palette.LEAVES[pick % len(palette.LEAVES)],
    )
    trees: Floats = np.column_stack([x, y - 0.4, z, 11 + 6 * look, conifer, rank, tints])[stands]
    return trees


def _squares(area: Area, side: float) -> tuple[Floats, Floats]:
    """The columns and rows of the squares of an endless grid that touch an area."""
    spans = ((area.west, area.east), (area.north, area.south))
    columns, rows = np.meshgrid(
        *(np.arange(start // side, end // side + 1, dtype=int) for start, end in spans)
    )
    return columns.ravel(), rows.ravel()


def _heights_and_slopes(region: Region, x: Floats, z: Floats) -> tuple[Floats, Floats]:
    here, east, south = region.field.land_under(np.stack([x, x + 1, x]), np.stack([z, z, z + 1]))
    return here, np.hypot(east - here, south - here)


@lru_cache(maxsize=64)
def _village_site(region: Region, column: int, row: int) -> tuple[float, float] | None:
    """The flattest open ground of a few in its square, if any will do."""
    x, z = (
        (square + 0.1 + 0.8 * region.chance(np.arange(12) + column * 12, np.full(12, row), draw))
        * _VILLAGE_SPACING
        for square, draw in ((column, 7), (row, 8))
    )
    heights, slopes = _heights_and_slopes(region, x, z)
    woodiness = region.cover(x, z, heights, slopes, 0)[1]
    best = int(np.where((woodiness > 0.015) & (woodiness < 0.1), slopes, 1).argmin())
    suits = slopes[best] < 0.07 and 0.015 < woodiness[best] < 0.1
    return (
        (float(x[best]), float(z[best]))
        if suits and region.chance(np.array(column), np.array(row), 9) < 0.6
        else None
    )


@lru_cache(maxsize=8)
def village_at(region: Region, x: float, z: float) -> list[Prop]:
    return village(region.field, x, z, np.random.default_rng([int(abs(x)), int(abs(z))]))
