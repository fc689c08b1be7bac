"""Thin lines that fade, all drawn in one batch."""

import numpy as np
from panda3d.core import Geom, GeomLines, GeomVertexFormat, NodePath

from components.terrain import Floats
from game.rendering.engine.nodes import empty_node, never_cull, translucent, vertices_of

_ROW = np.dtype([("place", "f4", 3), ("colour", "u1", 4)])


class TrailLines:
    def __init__(self, parent: NodePath, points: int, colour: tuple[float, ...], opacity: float) -> None:
        self.root = empty_node("trails")
        translucent(never_cull(self.root))
        self.root.reparent_to(parent)
        self.root.set_render_mode_thickness(2)  # A driver that has no wide lines draws them thin.
        self._colour = [round(255 * min(part, 1)) for part in colour]
        self._fading = np.linspace(255 * opacity, 0, points - 1, dtype=np.float32)

    def __call__(self, trails: Floats) -> None:
        """By trail and then by point, newest first: a place, and a thickness. Below 0 there is no line."""
        self.root.node().remove_all_geoms()
        thickness = np.minimum(trails[:, :-1, 3], trails[:, 1:, 3])
        drawn = thickness > 0
        count = np.count_nonzero(drawn)
        if not count:
            return
        rows = np.empty((count, 2), _ROW)
        rows["place"][:, 0] = trails[:, :-1, :3][drawn]
        rows["place"][:, 1] = trails[:, 1:, :3][drawn]
        rows["colour"][..., :3] = self._colour
        rows["colour"][..., 3] = (thickness.clip(0, 1) * self._fading)[drawn][:, None]
        geom = Geom(vertices_of(rows.tobytes(), GeomVertexFormat.get_v3c4()))
        lines = GeomLines(Geom.UH_static)
        lines.set_nonindexed_vertices(0, 2 * int(count))
        geom.add_primitive(lines)
        self.root.node().add_geom(geom)
