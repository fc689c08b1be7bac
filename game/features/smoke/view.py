"""Draws the smoke trails."""

from game.features.paint import worn_smoke
from game.rendering.engine.glsl import register_program
from game.rendering.engine.puffs import PuffNode
from game.rendering.puff_batches import NOTE_LAYOUT, puff_holder
from game.rendering.stage import Stage, View
from game.world.mesh import rgba
from systems.view.smoke import TrailPuffs

register_program("trail", "trail.vert", "puff.frag")


def _show(stage: Stage) -> None:
    holder = puff_holder(stage, "trail", NOTE_LAYOUT)
    holder.set_shader_input("own_smoke", tuple(rgba(worn_smoke(stage.setup))[:3].tolist()))
    stage.systems.append(TrailPuffs(PuffNode(holder, NOTE_LAYOUT)))


VIEW = View(world=_show)
