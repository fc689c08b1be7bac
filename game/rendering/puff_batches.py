"""Where smoke, fire and tracers are drawn: each kind as one batch of puffs."""

from panda3d.core import GeomVertexFormat, NodePath

from game.rendering.engine.draw_order import Layer
from game.rendering.engine.nodes import empty_node, never_cull
from game.rendering.engine.puffs import PuffNode
from game.rendering.outdoors import overlay
from game.rendering.stage import Stage
from game.world.mesh import joined
from systems.view.display import FirstFrameOnly

#: A place and two more numbers; and the same with a velocity.
NOTE_LAYOUT = GeomVertexFormat.get_v3t2()
SHELL_LAYOUT = GeomVertexFormat.get_v3n3t2()


def puff_holder(stage: Stage, shader: str, layout: GeomVertexFormat) -> NodePath:
    holder = never_cull(overlay(stage, shader, joined([]), shader, Layer.SMOKE))
    # An unseen puff in the first frame has the shader compiled then, and not at the first shot.
    primer = empty_node("primer")
    primer.reparent_to(holder)
    PuffNode(primer, layout)(bytes(layout.get_array(0).get_stride()))
    unit = (2, 1, 1, 0)
    primer.set_shader_inputs(cloud=unit, growth=unit, first_colour=unit[:3], last_colour=unit[:3])
    stage.systems.append(FirstFrameOnly(primer))
    return holder
