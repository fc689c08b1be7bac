"""Smoke, fire and tracers: one node whose squares are all replaced in every frame."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Geom, GeomTriangles, GeomVertexFormat, NodePath

from components.terrain import Floats
from game.engine.nodes import colour_bytes, vertices_of

#: What the shader takes for a normal: which corner this is, and then the radius.
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)
_TRIANGLES = (0, 1, 2, 0, 2, 3)
_INVISIBLE = np.array([(0, 0, 0, 1, 0, 0, 0, 0)], float)


class PuffNode:
    """A `PuffBatch`, for a node with the `puff` shader."""

    def __init__(self, node: "NodePath[Any]") -> None:
        self.node = node
        self._used = False

    def __call__(self, puffs: Floats) -> None:
        if not (self._used or len(puffs)):
            puffs = _INVISIBLE  # So the shader is compiled in the first frame, and not at the first shot.
        self._used = True
        if len(puffs):
            self.node.show()
            self.node.node().set_geom(0, _geom_of(puffs))
        else:
            self.node.hide()


def _geom_of(puffs: Floats) -> Geom:
    # Seven words for a corner: three of place, three of normal, and one that holds the colour's four bytes.
    words = np.empty((len(puffs), 7), np.float32)
    words[:, :3], words[:, 5] = puffs[:, :3], puffs[:, 3]
    words.view(np.uint8)[:, -4:] = colour_bytes(puffs[:, 4:])
    corners = np.concatenate([words] * len(_CORNERS), axis=1)
    corners[:, 3::7], corners[:, 4::7] = _CORNERS.T
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    numbers = _corner_numbers(len(puffs).bit_length())[: len(puffs)]
    triangles.modify_vertices().modify_handle().copy_data_from(numbers.data)
    geom = Geom(vertices_of(corners.data, GeomVertexFormat.get_v3n3c4()))
    geom.add_primitive(triangles)
    return geom


@cache
def _corner_numbers(bits: int) -> NDArray[np.uint32]:
    """The triangles of 2**bits squares. Fewer squares use the start of it."""
    return (np.arange(2**bits)[:, None] * len(_CORNERS) + _TRIANGLES).astype(np.uint32)
