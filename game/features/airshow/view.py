"""Draws the box, marks it on the map, and says what to press."""

import esper
from panda3d.core import NodePath

from components.airshow import Airshow, Box
from game.features.airshow.prompts import figure_prompt
from game.rendering.engine.nodes import node_of
from game.rendering.stage import Stage, View
from game.world.props.markers import box_frame
from systems.view.markers import BoxMarker


def _box_node(box: Box) -> NodePath:
    return node_of(box_frame((box.half_size.x, box.half_size.y, box.half_size.z)))


def _show(stage: Stage) -> None:
    holder = NodePath("box")
    stage.entity("box", holder, "machine").set_shader_input("glow", stage.weather.darkness)
    stage.systems.append(BoxMarker(holder, _box_node))
    show = esper.component_for_entity(stage.seat, Airshow)
    stage.hints.map_goals.append(lambda: [show.box.centre] if show.box else [])


def _prompt(stage: Stage) -> None:
    stage.hints.prompt = lambda: figure_prompt(stage.seat, stage.key_for)


VIEW = View(world=_show, hud=_prompt)
