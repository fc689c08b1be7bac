"""Shows where a challenge wants the player to go."""

from collections.abc import Callable, Sequence

import esper
from panda3d.core import LQuaternionf, LVector3f, NodePath

from components.airshow import Airshow, Box
from components.gates import Gate
from components.space import Vector, orientation_of
from components.view import Frame
from systems.view.visibility import set_visible

_GATES_SHOWN = 3
_LATER_GATE_ALPHA = 0.35


def _place(node: NodePath, centre: Vector, yaw: float) -> None:
    node.set_pos_quat(LVector3f(*centre), LQuaternionf(*orientation_of(yaw)))


class GateMarkers(esper.Processor):
    """The next gate in full colour, the two after it dimmed, and no others."""

    def __init__(self, nodes: Sequence[NodePath], gates: Sequence[Gate], passed: Callable[[], int]) -> None:
        self.nodes = nodes
        self.passed = passed
        for node, gate in zip(nodes, gates, strict=True):
            _place(node, gate.centre, gate.yaw)

    def process(self, frame: Frame) -> None:
        for ahead, node in enumerate(self.nodes, -self.passed()):
            node.set_color_scale(1.25, 1.25, 1.25, _LATER_GATE_ALPHA if ahead else 1)
            set_visible(node, 0 <= ahead < _GATES_SHOWN)


class BoxMarker(esper.Processor):
    def __init__(self, parent: NodePath, build: Callable[[Box], NodePath]) -> None:
        self.parent = parent
        self.build = build
        self._shown: Box | None = None

    def process(self, frame: Frame) -> None:
        box = esper.component_for_entity(frame.seat, Airshow).box
        if box is not self._shown:
            self._shown = box
            self.parent.node().remove_all_children()
            if box:
                self.build(box).reparent_to(self.parent)
                _place(self.parent, box.centre, box.yaw)
