"""Draws a ghost: a pale, see-through copy of the seat's own aircraft."""

from dataclasses import replace

import esper
from panda3d.core import ColorWriteAttrib, NodePath

from components.ghosts import Ghost
from components.real_flight import Airframe
from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.nodes import node_of, translucent
from game.rendering.stage import Stage, View
from game.world.machines.catalogue import model_of
from game.world.mesh import rgba
from systems.view.ghosts import GhostFading

_PALE = rgba("#c4f1ff")


def _show(stage: Stage) -> None:
    aircraft = model_of(esper.try_component(stage.seat, Airframe))

    def make(entity: int, ghost: Ghost) -> NodePath:
        shape = aircraft.rigid().body
        node = NodePath("ghost")
        # Its depth is drawn first and alone, so that only its nearest skin is blended and no insides show.
        depth, skin = (node_of(replace(shape, colours=shape.colours * 0.25 + _PALE * 0.75)) for _ in range(2))
        depth.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        translucent(skin).set_depth_offset(1)
        for part, layer in ((depth, Layer.GHOST_DEPTH), (skin, Layer.GHOST_SKIN)):
            draw_in(part, layer)
            part.reparent_to(node)
        return node

    stage.model_each(Ghost, lambda entity, ghost: stage.machine("ghost", make(entity, ghost)))
    stage.systems.append(GhostFading())


VIEW = View(world=_show)
