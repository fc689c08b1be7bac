"""Chooses how finely each part of the land is drawn."""

import math
from collections.abc import Iterator, Sequence

import esper
from panda3d.core import NodePath

from components.space import Vector
from components.view import Frame, LandChunk

#: The choice is made again whenever the eye has moved this many metres.
_STRIDE = 24


def chunks_to_draw(chunks: Sequence[LandChunk], eye: Vector, reach: float) -> Iterator[LandChunk]:
    """Chunks that cover the land exactly once, the finest around the eye."""
    for chunk in chunks:
        east, up, south = chunk.centre - eye
        gap = math.hypot(max(abs(east) - chunk.width / 2, 0), max(abs(south) - chunk.width / 2, 0), up / 2)
        if chunk.parts and gap < chunk.width * reach:
            yield from chunks_to_draw(chunk.parts, eye, reach)
        else:
            yield chunk


class LandDetail(esper.Processor):
    def __init__(self, roots: Sequence[LandChunk], parent: NodePath, reach: float, build_ahead: bool) -> None:
        self.roots, self.parent, self.reach = roots, parent, reach
        self._chosen_at = Vector(math.inf)
        self._ahead = list(_all_of(roots)) if build_ahead else []

    def process(self, frame: Frame) -> None:
        eye = frame.eye.position
        if self._ahead:
            _node_of(self._ahead.pop())
        if (eye - self._chosen_at).length() < _STRIDE:
            return
        self._chosen_at = eye
        self.parent.node().remove_all_children()
        # Nearest first, so that the depth test spares the pixels that hills and trees hide.
        for chunk in sorted(
            chunks_to_draw(self.roots, eye, self.reach), key=lambda c: (c.centre - eye).length()
        ):
            self.parent.node().add_child(_node_of(chunk).node())


def _node_of(chunk: LandChunk) -> NodePath:
    if chunk.node is None:
        chunk.node = chunk.build()
    return chunk.node


def _all_of(chunks: Sequence[LandChunk]) -> Iterator[LandChunk]:
    for chunk in chunks:
        yield chunk
        yield from _all_of(chunk.parts)
