"""Any number of points of light, as one batch."""

from collections.abc import Iterable

import numpy as np
from panda3d.core import GeomVertexFormat, NodePath

from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.glsl import Dialect, program, register_program
from game.rendering.engine.nodes import colour_bytes, empty_node, never_cull, packed_geom, translucent
from game.world.lights import Light
from game.world.mesh import rgba

_ROW = np.dtype([("place", "f4", 3), ("blink", "f4", 3), ("colour", "u1", 4), ("size", "f4", 2)])

register_program("light", "light.vert", "light.frag")


def lights_node(lights: Iterable[Light], strength: float, dialect: Dialect) -> NodePath:
    """`strength`, from 0 to 1, is that of the lights which do not show by day."""
    node = empty_node("lights")
    shining = [light for light in lights if light.by_day or strength]
    if not shining:
        return node
    rows = np.zeros(len(shining), _ROW)
    rows["place"] = [tuple(light.place) for light in shining]
    rows["blink"] = [(light.period, light.duty, light.phase) for light in shining]
    colours = [rgba(light.colour, 1 if light.by_day else strength) for light in shining]
    rows["colour"] = colour_bytes(np.array(colours))
    rows["size"][:, 0] = [light.size for light in shining]
    node.node().add_geom(packed_geom(rows.repeat(3).tobytes(), GeomVertexFormat.get_v3n3c4t2()))
    node.set_shader(program("light", dialect))
    draw_in(node, Layer.LIGHTS)
    return translucent(never_cull(node))  # A glow reaches beyond its point.
