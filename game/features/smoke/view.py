"""Draws the smoke trails."""

from game.rendering.engine.glsl import register_program
from game.rendering.engine.puffs import PuffNode
from game.rendering.puff_batches import NOTE_LAYOUT, puff_holder
from game.rendering.stage import Stage, View
from systems.view.smoke import TrailPuffs

register_program("trail", "trail.vert", "puff.frag")


def _show(stage: Stage) -> None:
    stage.systems.append(TrailPuffs(PuffNode(puff_holder(stage, "trail", NOTE_LAYOUT), NOTE_LAYOUT)))


VIEW = View(world=_show)
