"""Puts land, water and sky on a stage, with the systems that keep them in step."""

import esper
import numpy as np
from panda3d.core import NodePath, Texture, TransparencyAttrib

from components.sky import CloudDeck
from components.space import Vector
from components.view import CameraShake
from game.rendering.chunks import chunk_tree, holds_lakes
from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.glsl import register_program
from game.rendering.engine.light_points import lights_node
from game.rendering.engine.nodes import never_cull, node_in_parts, node_of, texture_of, translucent
from game.rendering.stage import Stage
from game.world.cache import cached
from game.world.land.environment import Environment
from game.world.land.landscape import Landscape
from game.world.land.region import Region
from game.world.mesh import Mesh, rgba, sheet
from game.world.night_sky import stars
from game.world.props.prop import shelters_among
from game.world.sky import RADIUS
from game.world.weather import Weather
from systems.resources import optional_resource
from systems.view.air import NEVER, Air, AirLook
from systems.view.land import LandDetail
from systems.view.machines import ControlSurfaces, Propellers
from systems.view.shadows import GroundShadows
from systems.view.sky import SkyFollow
from systems.view.sync import RenderSync

_SEA_OPACITY = 0.75
_SEA_RINGS = 10
_NEAREST_RING = 150
#: At night, machines keep this share of their colours, so that they stand out from the land.
_MACHINE_GLOW = 0.3


register_program("water", "water.vert", "water.frag")
register_program("calm", "water.vert", "calm.frag")
register_program("sky", "sky.vert", "plain.frag")
register_program("star", "star.vert", "light.frag")


def air_look(weather: Weather) -> AirLook:
    return AirLook(
        horizon=Vector(*rgba(weather.horizon)[:3]),
        sunlight=Vector(*weather.sunlight),
        skylight=Vector(*weather.skylight),
        tint=Vector(*weather.tint),
        haze_range=weather.haze or NEVER,
        fog_range=weather.fog or NEVER,
    )


def set_sky(
    stage: Stage,
    weather: Weather,
    dome: Mesh,
    clouds: Mesh,
    near: float,
    radius: float = RADIUS,
    shadows_from: Vector | None = None,
) -> None:
    """The light, the air and the sky, and the systems that every scene needs."""
    stage.weather = weather
    lens = stage.window.camera.lens
    look = air_look(weather)
    stage.air.write(look)
    lens.set_near_far(near, radius * 1.2)
    deck = optional_resource(CloudDeck)
    clear = weather.above or weather
    stage.movers.set_shader_inputs(
        sun=weather.mirrored_light,
        glow=_MACHINE_GLOW * clear.darkness**2,
        summit_light=(
            *(clear.level_light / weather.level_light - 1).tolist(),
            (deck.base + deck.top) / 2 if deck else 0.0,
        ),
    )
    sky_root = stage.sky_root
    drifting = node_in_parts(clouds.in_sectors(), "clouds")
    drifting.reparent_to(sky_root)
    node_in_parts(dome.in_sectors(4)).reparent_to(sky_root)
    sky = stage.sky(sky_root)
    draw_in(sky, Layer.SKY)
    if deck:
        sky_root.set_shader(stage.window.shader("sky"))
    if clear.moon:
        _add_stars(stage, stars(clear.moon, clear.darkness))
    sky_root.set_scale(radius / RADIUS)
    esper.add_component(stage.seat, CameraShake())
    stage.run_early(
        RenderSync(stage.window.camera, lens, stage.world, weather.sun_vector),
        Air(stage.air, look, lens, near),
        SkyFollow(sky, drifting),
        Propellers(),
        ControlSurfaces(),
        GroundShadows(shadows_from or weather.sun_vector),
    )


def _add_stars(stage: Stage, directions: Mesh) -> None:
    distance = RADIUS * 0.9
    node = translucent(never_cull(node_of(directions.scaled(distance, distance, distance))))
    node.set_shader(stage.window.shader("star"))
    draw_in(node, Layer.STARS)
    node.reparent_to(stage.sky_root)


def set_outdoors(stage: Stage, environment: Environment, near: float, build_ahead: bool = False) -> None:
    """With `build_ahead`, land that is not yet needed is built too, a little in each frame."""
    set_sky(stage, environment.weather, environment.sky, environment.clouds, near, environment.sky_radius)
    stage.environment = environment
    if isinstance(environment.landscape, Landscape):
        stage.shelters += shelters_among(environment.landscape.props)
    land = stage.terrain(environment.landscape.field.heights, "land")
    draw_in(land, Layer.LAND)
    mountains = node_in_parts(environment.distance(stage.quality.mountain_facets))
    draw_in(stage.entity("distance", mountains, "land"), Layer.DISTANCE)
    _add_water(stage, environment)
    lights_node(environment.lamps, environment.weather.lamp_strength, stage.window.dialect).reparent_to(
        stage.world
    )
    roots = chunk_tree(environment, stage.quality, stage.window.dialect)
    reach = stage.quality.detail_reach
    if isinstance(environment.landscape, Region):  # Its chunks have more facets, and there are more levels.
        reach = stage.quality.real_detail_reach
    sight = ((environment.weather.above or environment.weather).haze or NEVER)[1]
    stage.systems.append(LandDetail(roots, land, reach, min(sight, environment.sky_radius), build_ahead))


def _add_water(stage: Stage, environment: Environment) -> None:
    land = environment.landscape
    bed = land.sea_bed if isinstance(land, Landscape) else None
    field = land.field
    endless = bed is not None or isinstance(land, Region)
    is_needed = land.has_sea if isinstance(land, Region) else not holds_lakes(land, stage.quality)
    if not is_needed:
        return
    texture = _water_texture(environment)
    if isinstance(land, Landscape) and not endless:
        surface = node_of(land.water_surface())
    else:
        surface = never_cull(node_of(_sea_around_eye(field.water_level, environment)))
    draw_in(stage.entity("water", surface, "water" if stage.quality.waves else "calm"), Layer.WATER)
    surface.set_texture(texture, 1)
    # The outermost texels' middles lie on the map's edges.
    sides = ((field.half_width, texture.get_x_size()), (field.half_depth, texture.get_y_size()))
    surface.set_shader_inputs(
        map_size=tuple(2 * half * texels / (texels - 1) for half, texels in sides),
        sea=(float(endless), 1 if bed is None else _SEA_OPACITY),
    )
    if bed is not None:
        surface.set_transparency(TransparencyAttrib.M_alpha)


@cached
def _water_texture(environment: Environment) -> Texture:
    land = environment.landscape
    colours = land.water() if isinstance(land, Region) else land.water(_SEA_OPACITY)
    return texture_of(environment.weather.on_water(colours))


def _sea_around_eye(level: float, environment: Environment) -> Mesh:
    """Rings that widen with distance, as haze is worked out at their corners.

    They are few: near the horizon each is a sliver, which costs far more to draw than its pixels.
    """
    fog = environment.weather.fog
    rings = [0, *np.geomspace(_NEAREST_RING, environment.sky_radius * 0.9, _SEA_RINGS)]
    if fog:
        rings = sorted({*rings, *np.linspace(*fog, 3)})
    radii, angles = np.meshgrid(rings, np.linspace(2 * np.pi, 0, 25), indexing="ij")
    grid = np.stack([radii * np.cos(angles), np.full_like(radii, level), radii * np.sin(angles)], axis=-1)
    return sheet(grid, rgba("#ffffff"))


def overlay(stage: Stage, name: str, mesh: Mesh, shader: str, layer: Layer = Layer.MARKERS) -> NodePath:
    """A see-through thing in the world, drawn after the sky."""
    node = node_of(mesh)
    draw_in(stage.entity(name, node, shader), layer)
    return translucent(node)
