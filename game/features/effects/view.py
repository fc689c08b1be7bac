"""Draws and sounds the effects."""

from game.rendering.engine.glsl import register_program
from game.rendering.engine.nodes import empty_node
from game.rendering.engine.puffs import PuffNode
from game.rendering.puff_batches import NOTE_LAYOUT, puff_holder
from game.rendering.stage import Stage, View
from systems.view.effect_sounds import EffectSounds
from systems.view.effects import EffectPuffs, Emitter

register_program("cloud", "cloud.vert", "puff.frag")


def _show(stage: Stage) -> None:
    holder = puff_holder(stage, "cloud", NOTE_LAYOUT)

    def batch_for(cloud: Emitter) -> PuffNode:
        node = empty_node("cloud")
        node.reparent_to(holder)
        node.set_shader_inputs(
            cloud=(cloud.puffs, cloud.seconds, cloud.spread, cloud.alpha),
            growth=(*cloud.radius, cloud.rise, cloud.fall),
            first_colour=cloud.colours[0],
            last_colour=cloud.colours[1],
        )
        return PuffNode(node, NOTE_LAYOUT, cloud.puffs)

    stage.systems.append(EffectPuffs(batch_for))


VIEW = View(world=_show, sound=lambda stage: stage.systems.append(EffectSounds(stage.mixer)))
