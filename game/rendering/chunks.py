"""The land as a tree of chunks, for `LandDetail` to choose from."""

import math
from functools import partial

import numpy as np
from panda3d.core import NodePath

from components.space import Vector
from components.view import LandChunk
from game.rendering.engine.glsl import Dialect
from game.rendering.engine.light_points import lights_node
from game.rendering.engine.nodes import node_of
from game.rendering.quality import Quality
from game.world.cache import cached
from game.world.land.environment import Environment
from game.world.land.landscape import FAR, LEVELS, TALLEST_PROP, Landscape, span_of
from game.world.land.tiles import Tile, tiles_over
from game.world.land.village_lights import distant_village_lights
from game.world.lights import Light, lamplit, window_lights
from game.world.mesh import joined
from game.world.weather import Weather

#: A `FAR` chunk is used from this many times the usual distance; and later, the more rugged its ground is.
_FAR_OFF = 2.2
_FAR_OFF_PER_ERROR = 60


@cached
def chunk_tree(environment: Environment, quality: Quality, dialect: Dialect) -> list[LandChunk]:
    land = environment.landscape
    weather = environment.weather
    if isinstance(land, Landscape):
        corners = range(0, land.field.cells, span_of(FAR))
        return [
            _chunk(land, weather, environment.lamps, quality, FAR, row, column)
            for row in corners
            for column in corners
        ]
    return [_tile_chunk(tile, weather, quality, dialect) for tile in tiles_over(land, environment.sky_radius)]


def holds_lakes(land: Landscape, quality: Quality) -> bool:
    """True where the chunks draw the water too."""
    return land.sea_bed is None and not quality.waves


def _chunk(
    land: Landscape, weather: Weather, lamps: list[Light], quality: Quality, level: int, row: int, column: int
) -> LandChunk:
    field = land.field
    half = span_of(level) // 2
    share = (1, *quality.tree_shares)[min(level, LEVELS - 1)]
    x, z = ((corner + half) * field.cell - field.half_width for corner in (column, row))
    rise = np.ptp(field.heights[row : row + 2 * half + 1, column : column + 2 * half + 1])

    def build() -> NodePath:
        mesh = lamplit(land.chunk(level, row, column, share, weather, quality.shadows), lamps, weather)
        return node_of(
            joined([mesh, land.lakes(level, row, column, weather)]) if holds_lakes(land, quality) else mesh
        )

    chunk = LandChunk(
        Vector(x, field.heights[row + half, column + half], z),
        2 * half * field.cell,
        build,
        radius=math.hypot(half * field.cell, half * field.cell, rise) + TALLEST_PROP,
    )
    finer = partial(_chunk, land, weather, lamps, quality, level - 1)
    if level == FAR:
        chunk.parts = (finer(row, column),)
        chunk.remoteness = max(_FAR_OFF, land.far_error(row, column) * _FAR_OFF_PER_ERROR)
    elif level:
        chunk.parts = tuple(finer(row + down, column + across) for down in (0, half) for across in (0, half))
    return chunk


def _tile_chunk(tile: Tile, weather: Weather, quality: Quality, dialect: Dialect) -> LandChunk:
    west, north = tile.corner
    width, depth = tile.size
    x = west + width / 2
    z = north + depth / 2

    def build() -> NodePath:
        mesh = tile.mesh(quality.facets, quality.tree_shares, weather, quality.shadows)
        lamps = (window_lights(mesh) or distant_village_lights(tile)) if weather.darkness else []
        node = node_of(lamplit(mesh, lamps, weather))
        if lamps:
            lights_node(lamps, weather.lamp_strength, dialect).reparent_to(node)
        node.set_pos(west, 0, north)
        return node

    def divide() -> tuple[LandChunk, ...]:
        return tuple(_tile_chunk(quarter, weather, quality, dialect) for quarter in tile.quarters())

    centre = Vector(x, tile.region.field.surface_at(x, z), z)
    return LandChunk(centre, width, build, divide=divide if tile.level else None, depth=depth)
