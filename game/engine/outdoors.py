"""Puts land, water and sky on a stage, with the systems that keep them in step."""

from functools import lru_cache, partial

import esper
import numpy as np
from panda3d.core import NodePath, TransparencyAttrib

from components.space import Vector
from components.terrain import Floats
from components.view import Jolt, LandChunk
from game.engine.nodes import never_cull, node_of, refill, texture_of, translucent
from game.engine.stage import Stage
from game.scenery.landscape import CHUNK_CELLS, LEVELS, Country, Landscape
from game.scenery.mesh import Mesh, joined, rgba, sheet
from game.scenery.sky import RADIUS
from game.scenery.weather import CLEAR, Weather
from systems.phases import any_of
from systems.view.air import NEVER, Air
from systems.view.land import LandDetail
from systems.view.puffs import PuffBatch
from systems.view.sky import SkyFollow
from systems.view.sync import RenderSync

_PUFF_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)], np.float32)
_SEA_OPACITY = 0.75
#: Panda3D draws this bin in the order given. Land goes first, so that water, mountains and sky cost
#: nothing where land already covers them.
IN_ORDER = "fixed"


def set_sky(stage: Stage, weather: Weather, dome: Mesh, clouds: Mesh, near: float) -> None:
    """The light, the air and the sky, and the rendering sync that every scene needs."""
    lens, horizon = stage.window.camera.lens, tuple(rgba(weather.horizon)[:3].tolist())
    stage.window.app.set_background_color(*horizon)
    lens.set_near_far(near, RADIUS * 1.2)
    stage.world.set_shader_inputs(
        horizon=horizon, sun=tuple(weather.sun_vector), sunlight=weather.sunlight, skylight=weather.skylight
    )
    vault, drifting = NodePath("vault"), node_of(clouds)
    drifting.reparent_to(vault)
    node_of(dome).reparent_to(vault)
    sky = stage.entity("sky", vault, "plain")
    sky.set_bin(IN_ORDER, 3)
    if any_of(Jolt) is None:
        esper.create_entity(Jolt())
    stage.systems += [
        RenderSync(stage.window.camera, lens, stage.world, weather.sun_vector),
        Air(stage.world, lens, near, weather.haze or NEVER, weather.fog or NEVER),
        SkyFollow(sky, drifting),
    ]


def set_outdoors(stage: Stage, country: Country, near: float, build_ahead: bool = False) -> None:
    """With `build_ahead`, land that is not yet needed is built too, a little in each frame."""
    set_sky(stage, country.weather, country.sky, country.clouds, near)
    land, distance = NodePath("chunks"), NodePath("distance")
    stage.entity("terrain", land, "land").set_bin(IN_ORDER, 0)
    for mesh in country.distance:
        node_of(mesh).reparent_to(distance)
    stage.entity("distance", distance, "land").set_bin(IN_ORDER, 2)
    _add_water(stage, country)
    roots = _chunk_tree(country.landscape, country.weather, stage.quality.tree_shares)
    stage.systems.append(LandDetail(roots, land, stage.quality.detail_reach, build_ahead))


@lru_cache(maxsize=1)  # The next round in the same country finds its chunks built.
def _chunk_tree(landscape: Landscape, weather: Weather, shares: tuple[float, ...]) -> list[LandChunk]:
    field = landscape.field

    def build(level: int, row: int, column: int) -> NodePath:
        return node_of(landscape.chunk(level, row, column, shares[level], weather))

    def chunk(level: int, row: int, column: int) -> LandChunk:
        half = CHUNK_CELLS * 2**level // 2
        x, z = ((corner + half) * field.cell - field.half_width for corner in (column, row))
        parts = [
            chunk(level - 1, row + down, column + across)
            for down in (0, half)
            for across in (0, half)
            if level
        ]
        centre = Vector(x, field.heights[row + half, column + half], z)
        return LandChunk(centre, 2 * half * field.cell, partial(build, level, row, column), tuple(parts))

    corners = range(0, field.cells, CHUNK_CELLS * 2 ** (LEVELS - 1))
    return [chunk(LEVELS - 1, row, column) for row in corners for column in corners]


def _add_water(stage: Stage, country: Country) -> None:
    landscape, bed = country.landscape, country.sea_bed
    field, colours = landscape.field, landscape.water(bed, _SEA_OPACITY)
    flat_light = country.weather.light_on(np.array((0, 1, 0)))
    colours[..., :3] *= flat_light / CLEAR.light_on(np.array((0, 1, 0)))
    surface = node_of(landscape.water_surface() if bed is None else _sea_around_eye(field.water_level))
    stage.entity("water", surface, "water").set_bin(IN_ORDER, 1)
    surface.set_texture(texture_of(colours), 1)
    surface.set_shader_inputs(map_width=(field.cells + 1) * field.cell, sea=(0, 1))
    if bed is not None:
        surface.set_shader_inputs(sea=(1, _SEA_OPACITY))
        never_cull(surface).set_transparency(TransparencyAttrib.M_alpha)


def _sea_around_eye(level: float) -> Mesh:
    """Rings that widen with distance, so that fog worked out at their corners is smooth."""
    radii, angles = np.meshgrid(
        [0, *np.geomspace(40, RADIUS * 0.9, 34)], np.linspace(2 * np.pi, 0, 25), indexing="ij"
    )
    grid = np.stack([radii * np.cos(angles), np.full_like(radii, level), radii * np.sin(angles)], axis=-1)
    return sheet(grid, rgba("#ffffff"))


def overlay(stage: Stage, name: str, mesh: Mesh, shader: str, order: int = 10) -> NodePath:
    """A see-through thing in the world, drawn after the sky."""
    node = node_of(mesh)
    stage.entity(name, node, shader).set_bin(IN_ORDER, order)
    return translucent(node)


def puff_batch(stage: Stage) -> PuffBatch:
    node = never_cull(overlay(stage, "puffs", joined([]), "puff", 15))

    def draw(puffs: Floats) -> None:
        if not len(puffs):
            node.hide()
            return
        node.show()
        rows = np.repeat(puffs, 6, axis=0).reshape(-1, 3, 8)
        corners = np.tile(_PUFF_CORNERS, (len(puffs), 1)).reshape(-1, 3, 2)
        refill(node, Mesh(rows[..., :3], rows[..., 4:], np.concatenate([corners, rows[..., 3:4]], axis=-1)))

    return draw
