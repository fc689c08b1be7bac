"""Puts land, water, sky and aircraft on a stage, with the systems that keep them in step."""

from functools import partial

import esper
import numpy as np
from panda3d.core import NodePath

from components.space import Vector
from components.terrain import Floats
from components.view import Jolt, LandChunk, Model, Shadow, Spinner
from game.engine.nodes import never_cull, node_of, refill, texture_of, translucent
from game.engine.stage import Stage
from game.scenery.airframe import Aircraft
from game.scenery.landscape import CHUNK_CELLS, LEVELS, Country, Landscape
from game.scenery.mesh import Mesh, fan, joined, rgba
from game.scenery.sky import RADIUS
from game.scenery.weather import Weather
from systems.phases import any_of
from systems.view.land import LandDetail
from systems.view.puffs import PuffBatch
from systems.view.sky import SkyFollow
from systems.view.sync import RenderSync

_PUFF_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)], np.float32)
_PROPELLER_DEGREES_PER_SECOND = 1730
#: Panda3D draws this bin in the order given. Land goes first, so that water, mountains and sky cost
#: nothing where land already covers them.
_IN_ORDER = "fixed"


def set_outdoors(stage: Stage, country: Country, near: float) -> None:
    weather, lens = country.weather, stage.window.camera.lens
    horizon = tuple(rgba(weather.horizon)[:3].tolist())
    stage.window.app.set_background_color(*horizon)
    lens.set_near_far(near, RADIUS * 1.2)
    stage.world.set_shader_inputs(
        horizon=horizon, haze_range=weather.haze, sun=tuple(weather.sun_vector), sunlight=weather.sunlight
    )
    land = NodePath("chunks")
    stage.entity("terrain", land, "land").set_bin(_IN_ORDER, 0)
    distance = NodePath("distance")
    for mesh in country.distance:
        node_of(mesh).reparent_to(distance)
    stage.entity("distance", distance, "land").set_bin(_IN_ORDER, 2)
    _add_water(stage, country.landscape)
    vault = NodePath("vault")
    clouds = node_of(country.clouds)
    clouds.reparent_to(vault)
    node_of(country.sky).reparent_to(vault)
    sky = stage.entity("sky", vault, "plain")
    sky.set_bin(_IN_ORDER, 3)
    if any_of(Jolt) is None:
        esper.create_entity(Jolt())
    stage.systems += [
        RenderSync(stage.window.camera, lens, stage.world, weather.sun_vector),
        LandDetail(_chunk_tree(stage, country.landscape, weather), land, stage.quality.detail_reach),
        SkyFollow(sky, clouds),
    ]


def _chunk_tree(stage: Stage, landscape: Landscape, weather: Weather) -> list[LandChunk]:
    field, shares = landscape.field, stage.quality.tree_shares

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


def _add_water(stage: Stage, landscape: Landscape) -> None:
    field = landscape.field
    surface = node_of(landscape.water_surface())
    water = stage.entity("water", surface, "water")
    surface.set_texture(texture_of(landscape.water()), 1)
    surface.set_shader_input("map_width", (field.cells + 1) * field.cell)
    water.set_bin(_IN_ORDER, 1)


def overlay(stage: Stage, name: str, mesh: Mesh, shader: str, order: int = 10) -> NodePath:
    """A see-through thing in the world, drawn after the sky."""
    node = node_of(mesh)
    stage.entity(name, node, shader).set_bin(_IN_ORDER, order)
    return translucent(node)


def aircraft_node(stage: Stage, aircraft: Aircraft) -> tuple[NodePath, NodePath]:
    """The aircraft, and its propeller."""
    body, blades = node_of(aircraft.body), node_of(aircraft.propeller)
    blades.reparent_to(body)
    blades.set_z(aircraft.propeller_z)
    return stage.entity("aircraft", body, "machine"), blades


def show_aircraft(stage: Stage, entity: int, aircraft: Aircraft, hidden_in: tuple[str, ...] = ()) -> None:
    node, blades = aircraft_node(stage, aircraft)
    radius = np.abs(aircraft.propeller.corners).max()
    rim = [(radius * np.cos(angle), radius * np.sin(angle), 0) for angle in np.linspace(0, 2 * np.pi, 20)]
    blur = translucent(node_of(fan(rim, rgba("#e9eef5", 0.2)).faceted()))
    blur.reparent_to(blades)
    blur.set_bin(_IN_ORDER, 20)
    shadow = Shadow(overlay(stage, "shadow", aircraft.shadow, "plain", 5))
    for component in (Model(node, hidden_in), Spinner(blades, _PROPELLER_DEGREES_PER_SECOND), shadow):
        esper.add_component(entity, component)


def puff_batch(stage: Stage) -> PuffBatch:
    node = never_cull(overlay(stage, "puffs", joined([]), "puff", 15))

    def draw(puffs: Floats) -> None:
        rows = np.repeat(puffs, 6, axis=0).reshape(-1, 3, 8)
        corners = np.tile(_PUFF_CORNERS, (len(puffs), 1)).reshape(-1, 3, 2)
        refill(node, Mesh(rows[..., :3], rows[..., 4:], np.concatenate([corners, rows[..., 3:4]], axis=-1)))

    return draw
