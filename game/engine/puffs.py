"""Smoke, fire and tracers. Python hands over what was noted, and the shaders work out the rest."""

from collections.abc import Buffer
from typing import Any

import numpy as np
from panda3d.core import GeomVertexFormat, NodePath

from game.engine.nodes import packed_geom

_CORNERS = 3


class PuffNode:
    """A `PuffBatch`: a node that draws some puffs for each row that it was last given."""

    def __init__(self, node: "NodePath[Any]", layout: GeomVertexFormat, puffs: int = 1) -> None:
        self.node, self._layout, self._vertices = node, layout, puffs * _CORNERS
        self._row = np.dtype((np.void, layout.get_array(0).get_stride()))

    def __call__(self, rows: Buffer) -> None:
        self.node.node().remove_all_geoms()
        if vertices := np.frombuffer(rows, self._row).repeat(self._vertices).tobytes():
            self.node.node().add_geom(packed_geom(vertices, self._layout))
