"""Draws points of light that show at night: any number of them in one batch."""

from collections.abc import Iterable

import numpy as np
from panda3d.core import GeomVertexFormat, NodePath

from game.rendering.engine.glsl import register_program
from game.rendering.engine.nodes import colour_bytes, empty_node, never_cull, packed_geom, translucent
from game.rendering.outdoors import IN_ORDER
from game.rendering.stage import Stage
from game.world.lights import Light
from game.world.mesh import rgba

_ROW = np.dtype([("place", "f4", 3), ("blink", "f4", 3), ("colour", "u1", 4), ("size", "f4", 2)])
#: After the land, the sky and the machines, and before smoke.
_ORDER = 14

register_program("light", "light.vert", "light.frag")


def add_lights(stage: Stage, lights: Iterable[Light], on: NodePath | None = None) -> NodePath:
    """They stand in the world, or move with the node that they are `on`, such as a machine's model.

    The result can be hidden, moved, copied, or recoloured with `set_color_scale`. By day it may be empty.
    """
    node = lights_node(lights, stage.weather.darkness)
    node.set_shader(stage.window.shader("light"))
    node.reparent_to(stage.world if on is None else on)
    return node


def lights_node(lights: Iterable[Light], darkness: float) -> NodePath:
    node = translucent(empty_node("lights"))
    node.set_bin(IN_ORDER, _ORDER)
    shining = [light for light in lights if light.by_day or darkness]
    if shining:
        rows = np.zeros(len(shining), _ROW)
        rows["place"] = [tuple(light.place) for light in shining]
        rows["blink"] = [(light.period, light.duty, light.phase) for light in shining]
        strength = min(darkness * 1.6, 1)
        colours = [rgba(light.colour, 1 if light.by_day else strength) for light in shining]
        rows["colour"] = colour_bytes(np.array(colours))
        rows["size"][:, 0] = [light.size for light in shining]
        geom = packed_geom(rows.repeat(3).tobytes(), GeomVertexFormat.get_v3n3c4t2())
        node.node().add_geom(geom)  # type: ignore[attr-defined]
        never_cull(node)  # A glow reaches beyond its point.
    return node
