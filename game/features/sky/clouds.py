"""Puts the cloud deck on a stage."""

import numpy as np
from panda3d.core import BoundingBox, CullFaceAttrib, NodePath, SamplerState, Texture

from components.sky import CloudDeck
from components.space import Vector
from components.terrain import Floats, HeightField
from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.glsl import register_program
from game.rendering.engine.nodes import node_of, texture_of
from game.rendering.stage import Stage
from game.world.cache import cached
from game.world.cloud_deck import CELL, PERIOD, RIM, RING_CELLS, STEP, deck_map, rings
from game.world.cumulus import TILE, cumulus_tile
from game.world.mesh import Mesh
from game.world.weather import Weather
from systems.view.cloud_deck import ClosedDeck, CumulusField, Face
from systems.view.display import ShownInFirstFrame

#: As shares of a closed deck's depth: the heights of its underside and its top where it is thinnest.
_THINNEST = (0.27, 0.43)
#: In metres: how far each face is seen.
_SIGHT_ABOVE = RIM - 2 * STEP
_SIGHT_BELOW = 7000
_DIFFERENT_TILES = 5

register_program("deck_underside", "deck_underside.vert", "plain.frag")
register_program("deck_top", "deck_top.vert", "deck_top.frag")
register_program("cumulus", "cumulus.vert", "plain.frag")


def show_closed_deck(stage: Stage, deck: CloudDeck, drift: Vector) -> None:
    depth = deck.top - deck.base
    billows = deck_map(stage.setup.seed, depth, stage.weather)
    coarse_map, top_map = _textures(stage.setup.seed, depth, stage.weather)
    holder = NodePath("deck")
    stage.entity("deck", holder, "deck_underside")
    holder.set_shader_inputs(coarse_map=coarse_map, deck_grid=(PERIOD, RING_CELLS, STEP, RIM))
    radius = stage.window.camera.lens.get_far() * 0.7
    sectors = _sectors(deck, radius)
    underside = Face(sectors.copy_to(holder), deck.base + depth * _THINNEST[0], deck.base)
    underside.node.set_attrib(CullFaceAttrib.make_reverse())
    draw_in(underside.node, Layer.DISTANCE)
    top = Face(sectors.copy_to(holder), deck.base + depth * _THINNEST[1], deck.top)
    top.node.set_shader(stage.window.shader("deck_top"))
    top.node.set_texture(top_map, 1)
    top.node.set_shader_input("far_cloud", (*billows.top[::8, ::8, :3].mean(axis=(0, 1)).tolist(), radius))
    draw_in(top.node, Layer.CLOUDS)  # First, so that the land which it hides costs no pixels.
    for face, sight in ((top, _SIGHT_ABOVE), (underside, _SIGHT_BELOW)):
        face.node.set_shader_input("face", (face.thinnest, face.thickest, sight))
    thickness = HeightField(np.pad(billows.coarse[..., 3], (0, 1), "wrap"), CELL, 0)
    stage.systems.append(ClosedDeck(top, underside, thickness, drift, STEP))
    stage.systems.append(ShownInFirstFrame(top.node, underside.node))


@cached
def _textures(seed: int, depth: float, weather: Weather) -> tuple[Texture, Texture]:
    billows = deck_map(seed, depth, weather)
    return _repeating(billows.coarse), _repeating(billows.top)


@cached
def _sectors(deck: CloudDeck, radius: float) -> NodePath:
    """Each is left out of a frame in which it cannot be seen. Only the shader gives it its height."""
    sectors = NodePath("sectors")
    for mesh in rings(radius).in_sectors():
        west, _, north = mesh.corners.min(axis=(0, 1)) - STEP
        east, _, south = mesh.corners.max(axis=(0, 1))
        sector = node_of(mesh)
        sector.node().set_bounds(BoundingBox((west, deck.base, north), (east, deck.top, south)))
        sector.node().set_final(True)
        sector.reparent_to(sectors)
    return sectors


def _repeating(colours: Floats) -> Texture:
    texture = texture_of(colours)
    texture.set_wrap_u(SamplerState.WM_repeat)
    texture.set_wrap_v(SamplerState.WM_repeat)
    return texture


def show_cumulus(stage: Stage, deck: CloudDeck, drift: Vector) -> None:
    stage.sky_root.find("clouds").hide()  # The far clouds of a clear day.
    holder = NodePath("cumulus")
    draw_in(stage.entity("cumulus", holder, "cumulus"), Layer.CLOUDS)
    across = stage.quality.cumulus_tiles
    # The nearest edge of the square is never nearer than this.
    holder.set_shader_input("cumulus_range", float(across // 2 * TILE))
    kinds = _cumulus_tiles(stage.setup.seed, deck, stage.weather)
    picks = np.random.default_rng([stage.setup.seed, 24]).integers(len(kinds), size=(across, across))
    tiles = [[(kinds[pick][0].copy_to(holder), kinds[pick][1]) for pick in row] for row in picks]
    stage.systems.append(CumulusField(tiles, TILE, drift))


def show_heaps(stage: Stage, heaps: Mesh) -> None:
    """Single clouds, which stay where they are."""
    node = stage.entity("heaps", node_of(heaps), "cumulus")
    draw_in(node, Layer.CLOUDS)
    node.set_shader_input("cumulus_range", float(_SIGHT_BELOW))


@cached
def _cumulus_tiles(seed: int, deck: CloudDeck, weather: Weather) -> list[tuple[NodePath, Floats]]:
    generator = np.random.default_rng([seed, 23])
    tiles = (cumulus_tile(generator, deck, weather) for _ in range(_DIFFERENT_TILES))
    return [(node_of(tile.mesh), tile.puffs) for tile in tiles]
