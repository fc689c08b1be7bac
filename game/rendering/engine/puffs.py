"""Smoke, fire and tracers. Python hands over what was noted, and the shaders work out the rest."""

from collections.abc import Buffer
from typing import Any

import numpy as np
from panda3d.core import Geom, GeomVertexFormat, NodePath

from game.rendering.engine.nodes import packed_geom

_CORNERS = 3


class PuffNode:
    """A `PuffBatch`: a node that draws some puffs for each row that it was last given."""

    def __init__(self, node: "NodePath[Any]", layout: GeomVertexFormat, puffs: int = 1) -> None:
        self.node = node
        self._layout = layout
        self._vertices = puffs * _CORNERS
        self._row = np.dtype((np.void, layout.get_array(0).get_stride()))
        self._geom: Geom | None = None

    def __call__(self, rows: Buffer) -> None:
        vertices = np.frombuffer(rows, self._row).repeat(self._vertices)
        if not len(vertices):
            self.node.node().remove_all_geoms()
            self._geom = None
        elif self._geom is None:
            self._geom = packed_geom(vertices.tobytes(), self._layout)
            self.node.node().add_geom(self._geom)
        else:  # Half the calls of making it anew.
            self._geom.modify_vertex_data().modify_array_handle(0).copy_data_from(vertices.data)
            self._geom.modify_primitive(0).set_nonindexed_vertices(0, len(vertices))
