"""Draws shells as tracers."""

from functools import partial

from components.space import TICK
from game.rendering.engine.glsl import register_program
from game.rendering.engine.puffs import PuffNode
from game.rendering.puff_batches import SHELL_LAYOUT, puff_holder
from game.rendering.stage import Stage, View
from systems.view.combat import Tracers

_STREAK_PUFFS = 7

register_program("tracer", "tracer.vert", "puff.frag")


def _show(stage: Stage, thickness: float) -> None:
    """`thickness` is the radius for each metre from the eye, so that a far one never falls between pixels."""
    node = puff_holder(stage, "tracer", SHELL_LAYOUT)
    node.set_shader_input("streak", (_STREAK_PUFFS, TICK, thickness))
    stage.systems.append(Tracers(PuffNode(node, SHELL_LAYOUT, _STREAK_PUFFS)))


TRACERS = View(world=partial(_show, thickness=0.0022))
BOLD_TRACERS = View(world=partial(_show, thickness=0.0036))
