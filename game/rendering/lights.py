"""Puts points and beams of light on a stage. They show from dusk to dawn, and under a storm."""

from collections.abc import Iterable

from panda3d.core import NodePath

from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.glsl import register_program
from game.rendering.engine.light_points import lights_node
from game.rendering.engine.nodes import never_cull, node_of, translucent
from game.rendering.stage import Stage
from game.world.lights import Light
from game.world.mesh import Mesh

register_program("beam", "beam.vert", "plain.frag")


def add_lights(stage: Stage, lights: Iterable[Light], on: NodePath | None = None) -> NodePath:
    """They stand in the world, or move with the node that they are `on`, such as a machine's model.

    The result can be hidden, moved, copied, or recoloured with `set_color_scale`. By day it may be empty.
    """
    node = lights_node(lights, stage.weather.lamp_strength, stage.window.dialect)
    node.reparent_to(stage.world if on is None else on)
    return node


def add_beam(stage: Stage, beam: Mesh, on: NodePath | None = None) -> NodePath:
    """It points along the result's -z."""
    node = translucent(never_cull(node_of(beam)))
    node.set_shader(stage.window.shader("beam"))
    draw_in(node, Layer.BEAMS)
    node.set_alpha_scale(stage.weather.darkness**2)
    node.reparent_to(stage.world if on is None else on)
    return node
