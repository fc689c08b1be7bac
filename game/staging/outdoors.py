"""Puts land, water and sky on a stage, with the systems that keep them in step."""

import esper
import numpy as np
from panda3d.core import NodePath, TransparencyAttrib

from components.camera import Camera
from components.view import Jolt
from game.engine.nodes import never_cull, node_in_parts, node_of, texture_of, translucent
from game.scenery.land.country import Country
from game.scenery.land.landscape import Landscape
from game.scenery.land.region import Region
from game.scenery.mesh import Mesh, rgba, sheet
from game.scenery.sky import RADIUS
from game.scenery.weather import CLEAR, Weather
from game.staging.chunks import chunk_tree, holds_lakes
from game.staging.stage import Stage
from systems.view.air import NEVER, Air
from systems.view.land import LandDetail
from systems.view.sky import SkyFollow
from systems.view.sync import RenderSync

_SEA_OPACITY = 0.75
#: Panda3D draws this bin in the order given. Land goes first, so that water, mountains and sky cost
#: nothing where land already covers them.
IN_ORDER = "fixed"


def set_sky(
    stage: Stage, weather: Weather, dome: Mesh, clouds: Mesh, near: float, radius: float = RADIUS
) -> None:
    """The light, the air and the sky, and the rendering sync that every scene needs."""
    lens, horizon = stage.window.camera.lens, tuple(rgba(weather.horizon)[:3].tolist())
    stage.window.app.set_background_color(*horizon)
    lens.set_near_far(near, radius * 1.2)
    stage.movers.set_shader_inputs(
        horizon=horizon, sun=tuple(weather.sun_vector), sunlight=weather.sunlight, skylight=weather.skylight
    )
    vault, drifting = NodePath("vault"), node_in_parts(clouds.in_sectors(), "clouds")
    drifting.reparent_to(vault)
    node_in_parts(dome.in_sectors(4)).reparent_to(vault)
    sky = stage.entity("sky", vault, "plain")
    sky.set_bin(IN_ORDER, 3)
    vault.set_scale(radius / RADIUS)
    # A new entity would renumber later ones, and so change the order in which systems meet them.
    esper.add_component(esper.get_component(Camera)[0][0], Jolt())
    stage.systems += [
        RenderSync(stage.window.camera, lens, stage.world, weather.sun_vector),
        Air(stage.movers, lens, near, weather.haze or NEVER, weather.fog or NEVER),
        SkyFollow(sky, drifting),
    ]


def set_outdoors(stage: Stage, country: Country, near: float, build_ahead: bool = False) -> None:
    """With `build_ahead`, land that is not yet needed is built too, a little in each frame."""
    set_sky(stage, country.weather, country.sky, country.clouds, near, country.sky_radius)
    land = NodePath("chunks")
    stage.entity("terrain", land, "land").set_bin(IN_ORDER, 0)
    stage.entity("distance", node_in_parts(country.distance(stage.quality.mountain_facets)), "land").set_bin(
        IN_ORDER, 2
    )
    _add_water(stage, country)
    roots, reach = chunk_tree(country, stage.quality), stage.quality.detail_reach
    if isinstance(country.landscape, Region):  # Its chunks have more facets, and there are more levels.
        reach = stage.quality.real_detail_reach
    sight = (country.weather.haze or NEVER)[1]
    stage.systems.append(LandDetail(roots, land, reach, min(sight, country.sky_radius), build_ahead))


def _add_water(stage: Stage, country: Country) -> None:
    land = country.landscape
    bed = land.sea_bed if isinstance(land, Landscape) else None
    field, endless = land.field, bed is not None or isinstance(land, Region)
    if isinstance(land, Region):
        if not land.has_sea:
            return
        colours = land.water()
    elif holds_lakes(land, stage.quality):
        return
    else:
        colours = land.water(_SEA_OPACITY)
    flat_light = country.weather.light_on(np.array((0, 1, 0)))
    colours[..., :3] *= flat_light / CLEAR.light_on(np.array((0, 1, 0)))
    if isinstance(land, Landscape) and not endless:
        surface = node_of(land.water_surface())
    else:
        surface = never_cull(node_of(_sea_around_eye(field.water_level, country.sky_radius)))
    stage.entity("water", surface, "water" if stage.quality.waves else "calm").set_bin(IN_ORDER, 1)
    surface.set_texture(texture_of(colours), 1)
    # The outermost texels' middles lie on the map's edges.
    sides = zip((field.half_width, field.half_depth), colours.shape[1::-1], strict=True)
    surface.set_shader_inputs(
        map_size=tuple(2 * half * texels / (texels - 1) for half, texels in sides),
        sea=(float(endless), 1 if bed is None else _SEA_OPACITY),
    )
    if bed is not None:
        surface.set_transparency(TransparencyAttrib.M_alpha)


def _sea_around_eye(level: float, radius: float) -> Mesh:
    """Rings that widen with distance, so that fog worked out at their corners is smooth."""
    radii, angles = np.meshgrid(
        [0, *np.geomspace(40, radius * 0.9, 34)], np.linspace(2 * np.pi, 0, 25), indexing="ij"
    )
    grid = np.stack([radii * np.cos(angles), np.full_like(radii, level), radii * np.sin(angles)], axis=-1)
    return sheet(grid, rgba("#ffffff"))


def overlay(stage: Stage, name: str, mesh: Mesh, shader: str, order: int = 10) -> NodePath:
    """A see-through thing in the world, drawn after the sky."""
    node = node_of(mesh)
    stage.entity(name, node, shader).set_bin(IN_ORDER, order)
    return translucent(node)
