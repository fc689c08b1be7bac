"""The land as a tree of chunks, for `LandDetail` to choose from."""

from functools import partial

from panda3d.core import NodePath

from components.space import Vector
from components.view import LandChunk
from game.engine.nodes import node_of
from game.scenery.land.country import Country
from game.scenery.land.landscape import CHUNK_CELLS, LEVELS, Landscape
from game.scenery.land.tiles import Tile, tiles_over
from game.scenery.store import stored
from game.scenery.weather import Weather
from game.staging.quality import Quality


@stored
def chunk_tree(country: Country, quality: Quality) -> list[LandChunk]:
    land, weather = country.landscape, country.weather
    if isinstance(land, Landscape):
        corners = range(0, land.field.cells, CHUNK_CELLS * 2 ** (LEVELS - 1))
        return [
            _chunk(land, weather, quality, LEVELS - 1, row, column) for row in corners for column in corners
        ]
    return [_tile_chunk(tile, weather, quality) for tile in tiles_over(land, country.sky_radius)]


def _chunk(
    land: Landscape, weather: Weather, quality: Quality, level: int, row: int, column: int
) -> LandChunk:
    field, half = land.field, CHUNK_CELLS * 2**level // 2
    x, z = ((corner + half) * field.cell - field.half_width for corner in (column, row))
    quarter = partial(_chunk, land, weather, quality, level - 1)
    return LandChunk(
        Vector(x, field.heights[row + half, column + half], z),
        2 * half * field.cell,
        lambda: node_of(land.chunk(level, row, column, quality.tree_shares[level], weather, quality.shadows)),
        tuple(quarter(row + down, column + across) for down in (0, half) for across in (0, half) if level),
    )


def _tile_chunk(tile: Tile, weather: Weather, quality: Quality) -> LandChunk:
    (west, north), (width, depth) = tile.corner, tile.size
    x, z = west + width / 2, north + depth / 2

    def build() -> NodePath:
        node = node_of(tile.mesh(quality.facets, quality.tree_shares, weather, quality.shadows))
        node.set_pos(west, 0, north)
        return node

    def divide() -> tuple[LandChunk, ...]:
        return tuple(_tile_chunk(quarter, weather, quality) for quarter in tile.quarters())

    centre = Vector(x, tile.region.field.surface_at(x, z), z)
    return LandChunk(centre, width, build, divide=divide if tile.level else None, depth=depth)
