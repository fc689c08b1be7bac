"""Puts smoke, fire and tracers on a stage."""

from panda3d.core import GeomVertexFormat, NodePath

from components.space import TICK
from game.engine.nodes import empty_node, never_cull
from game.engine.puffs import PuffNode
from game.scenery.mesh import joined
from game.staging.outdoors import overlay
from game.staging.stage import Stage
from systems.view.combat import Tracers
from systems.view.display import FirstFrameOnly
from systems.view.effects import Cloud, EffectPuffs
from systems.view.trails import TrailPuffs

#: A place and two more numbers; and the same with a velocity.
_NOTE, _SHELL = GeomVertexFormat.get_v3t2(), GeomVertexFormat.get_v3n3t2()
_STREAK_PUFFS = 7


def show_effects(stage: Stage) -> None:
    holder = _holder(stage, "cloud", _NOTE)

    def batch_for(cloud: Cloud) -> PuffNode:
        node = empty_node("cloud")
        node.reparent_to(holder)
        node.set_shader_inputs(
            cloud=(cloud.puffs, cloud.seconds, cloud.spread, cloud.alpha),
            growth=(*cloud.radius, cloud.rise, cloud.fall),
            first_colour=cloud.colours[0],
            last_colour=cloud.colours[1],
        )
        return PuffNode(node, _NOTE, cloud.puffs)

    stage.systems.append(EffectPuffs(batch_for))


def show_trails(stage: Stage) -> None:
    stage.systems.append(TrailPuffs(PuffNode(_holder(stage, "trail", _NOTE), _NOTE)))


def show_tracers(stage: Stage, thickness: float) -> None:
    """`thickness` is the radius for each metre from the eye, so that a far one never falls between pixels."""
    node = _holder(stage, "tracer", _SHELL)
    node.set_shader_input("streak", (_STREAK_PUFFS, TICK, thickness))
    stage.systems.append(Tracers(PuffNode(node, _SHELL, _STREAK_PUFFS)))


def _holder(stage: Stage, shader: str, layout: GeomVertexFormat) -> NodePath:
    holder = never_cull(overlay(stage, shader, joined([]), shader, 15))
    # An unseen puff in the first frame has the shader compiled then, and not at the first shot.
    primer = empty_node("primer")
    primer.reparent_to(holder)
    PuffNode(primer, layout)(bytes(layout.get_array(0).get_stride()))
    unit = (2, 1, 1, 0)
    primer.set_shader_inputs(cloud=unit, growth=unit, first_colour=unit[:3], last_colour=unit[:3])
    stage.systems.append(FirstFrameOnly(primer))
    return holder
