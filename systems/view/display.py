"""Shows components on widgets."""

from collections.abc import Callable

import esper
from panda3d.core import NodePath

from components.view import Frame
from systems.queries import any_of


class Display(esper.Processor):
    """Hands the world's components of some types to a widget, every frame."""

    def __init__(self, show: Callable[..., None], *component_types: type) -> None:
        self.show, self.component_types = show, component_types

    def process(self, frame: Frame) -> None:
        self.show(*(frame if kind is Frame else any_of(kind) for kind in self.component_types))


class FirstFrameOnly(esper.Processor):
    def __init__(self, node: NodePath) -> None:
        self.node, self._frames = node, 0

    def process(self, frame: Frame) -> None:
        self._frames += 1
        if self._frames == 2:
            self.node.detach_node()
