"""Chooses how finely each part of the land is drawn, and builds it a little at a time."""

import math
from collections.abc import Iterator, Sequence

import esper
from panda3d.core import NodePath

from components.space import Vector
from components.view import Frame, LandChunk
from systems.view.sync import in_sight

#: The choice is made again whenever the eye has moved this many metres.
_STRIDE = 24
#: After a longer move, as at a restart, nothing that is built will do for the meantime.
_JUMP = 300
#: Parts are dropped from this many times the distance at which they were made.
_KEPT_UNTIL = 1.6
#: The height up to which a chunk's `remoteness` holds as it is.
_LOW = 120


def chunks_to_draw(
    chunks: Sequence[LandChunk],
    eye: Vector,
    reach: float,
    sight: float = math.inf,
    wanted: list[LandChunk] | None = None,
    pilot: Vector | None = None,
) -> Iterator[LandChunk]:
    """Chunks that cover the land within sight exactly once, the finest around the eye and the pilot.

    Given `wanted`, a built chunk stands in for its parts until all are built. The unbuilt are listed there.
    """
    for chunk in chunks:
        offset = chunk.centre - eye
        depth = chunk.depth or chunk.width
        level_gap, gap = _gaps(offset, chunk.width, depth)
        if pilot is not None:  # Only the finest chunks have every tree that the pilot might hit.
            gap = min(gap, _gaps(chunk.centre - pilot, chunk.width, depth)[1])
        nearness = gap / (math.sqrt(chunk.width * depth) * reach)
        if chunk.remoteness:  # A facet's depth on the screen goes with the height over the distance squared.
            nearness /= chunk.remoteness * math.sqrt(max(offset.y / -_LOW, 1))
        if chunk.divide and nearness < 1:
            chunk.parts = chunk.parts or chunk.divide()
        elif chunk.divide and nearness > _KEPT_UNTIL:
            chunk.parts = ()
        if level_gap > sight:
            continue
        finer = chunk.parts if nearness < 1 else ()
        if wanted is not None and chunk.node and (unbuilt := [part for part in finer if not _is_ready(part)]):
            wanted += unbuilt
            finer = ()
        if finer:
            yield from chunks_to_draw(finer, eye, reach, sight, wanted, pilot)
        else:
            yield chunk


def _gaps(offset: Vector, width: float, depth: float) -> tuple[float, float]:
    """To a chunk whose middle is at some offset: on the level, and with height counted too."""
    level = math.hypot(max(abs(offset.x) - width / 2, 0), max(abs(offset.z) - depth / 2, 0))
    # A wide chunk's middle says little of the height of the ground under the eye.
    return level, math.hypot(level, max(abs(offset.y) - width / 8, 0) / 2)


class LandDetail(esper.Processor):
    def __init__(
        self, roots: Sequence[LandChunk], parent: NodePath, reach: float, sight: float, build_ahead: bool
    ) -> None:
        self.roots = roots
        self.parent = parent
        self.reach = reach
        self.sight = sight
        self._chosen_at = Vector(math.inf)
        self._wanted: list[LandChunk] = []
        self._chosen: list[LandChunk] = []
        #: Chosen, but unbuilt and out of sight. A first frame does not wait for them.
        self._put_off: list[LandChunk] = []
        self._ahead = list(_all_of(roots)) if build_ahead else []

    def process(self, frame: Frame) -> None:
        eye = frame.eye.position
        moved = (eye - self._chosen_at).length()
        if self._put_off and moved < _JUMP:
            _node_of(self._put_off[0])
            self._show(frame)
        if self._wanted and moved < _JUMP:  # One in a frame, so that no frame is long.
            _node_of(self._wanted.pop())
            if self._wanted:
                return
        elif moved < _STRIDE:
            if self._ahead:
                _node_of(self._ahead.pop())
            return
        self._chosen_at = eye
        self._wanted = []
        wanted = self._wanted if moved < _JUMP else None
        chosen = chunks_to_draw(self.roots, eye, self.reach, self.sight, wanted, frame.pilot)
        # Nearest first, so that the depth test spares the pixels that hills and trees hide.
        self._chosen = sorted(chosen, key=lambda chunk: (chunk.centre - eye).length())
        self._show(frame)

    def _show(self, frame: Frame) -> None:
        self.parent.node().remove_all_children()
        self._put_off = []
        for chunk in self._chosen:
            if chunk.node is None and not in_sight(frame, chunk.centre, chunk.radius):
                self._put_off.append(chunk)
            else:
                self.parent.node().add_child(_node_of(chunk).node())


def _is_ready(chunk: LandChunk) -> bool:
    return chunk.node is not None or (bool(chunk.parts) and all(map(_is_ready, chunk.parts)))


def _node_of(chunk: LandChunk) -> NodePath:
    if chunk.node is None:
        chunk.node = chunk.build()
    return chunk.node


def _all_of(chunks: Sequence[LandChunk]) -> Iterator[LandChunk]:
    for chunk in chunks:
        if not chunk.divide:
            yield chunk
            yield from _all_of(chunk.parts)
