"""Shows components on widgets."""

from collections.abc import Callable

import esper
from panda3d.core import NodePath

from components.view import Frame
from systems.resources import optional_resource


class Display(esper.Processor):
    """Hands a widget, in every frame, the seat's components or else the world's resources of some types."""

    def __init__(self, show: Callable[..., None], *kinds: type) -> None:
        self.show = show
        self.kinds = kinds

    def process(self, frame: Frame) -> None:
        self.show(*(_seen_from_seat(frame, kind) for kind in self.kinds))


def _seen_from_seat(frame: Frame, kind: type) -> object:
    if kind is Frame:
        return frame
    own: object = esper.try_component(frame.seat, kind)
    return optional_resource(kind) if own is None else own


class FirstFrameOnly(esper.Processor):
    def __init__(self, node: NodePath) -> None:
        self.node = node
        self._frames = 0

    def process(self, frame: Frame) -> None:
        self._frames += 1
        if self._frames == 2:
            self.node.detach_node()


class ShownInFirstFrame(esper.Processor):
    """For nodes that an earlier system hides until they are needed, so that their shaders compile now."""

    def __init__(self, *nodes: NodePath) -> None:
        self._waiting = list(nodes)

    def process(self, frame: Frame) -> None:
        while self._waiting:
            self._waiting.pop().show()
