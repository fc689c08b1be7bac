"""A model's scene as a flat list of parts, each in its place and with its colours."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import LMatrix3d

from components.space import Quaternion
from components.terrain import Floats
from game.errors import UserError
from game.world.gltf.document import MOST_ITEMS, MOST_TRIANGLES, Gltf, Material, Node, Primitive, item
from game.world.gltf.painting import Painter
from game.world.mesh import Mesh, unit

_LIST = 4
_STRIP = 5
_FAN = 6


class Part(NamedTuple):
    #: The names of its node and of those above it, in lower case.
    names: str
    material: str
    mesh: Mesh
    double_sided: bool


class _Placed(NamedTuple):
    node: Node
    names: str
    #: For rows of x, y, z and 1.
    matrix: Floats


@np.errstate(all="ignore")  # What overflows is refused.
def read_parts(gltf: Gltf) -> list[Part]:
    """Its points, lines, cameras, lights and animations are left out."""
    nodes = _placed_nodes(gltf)
    drawn = list(_primitives(gltf, nodes))
    count = sum(_triangle_count(gltf, primitive) for _, primitive in drawn)
    if count > MOST_TRIANGLES:
        raise UserError(f"it has {count:,} triangles, and the limit is {MOST_TRIANGLES:,}")
    painter = Painter(gltf, count)
    parts = []
    for placed, primitive in drawn:
        material: Material = {}
        if "material" in primitive:
            material = item(gltf.document.get("materials"), primitive["material"], "material")
        rows = _corner_rows(gltf, primitive)
        matrix = _bound_matrix(gltf, placed, nodes)
        if np.linalg.det(matrix[:3, :3]) < 0:  # A mirror reverses the winding.
            rows = rows[:, ::-1]
        mesh = painter.painted(_shape(gltf, primitive, rows, matrix), primitive, rows, material)
        parts.append(
            Part(placed.names, material.get("name", "").lower(), mesh, material.get("doubleSided", False))
        )
    return [part for part in parts if len(part.mesh.corners)]


def _placed_nodes(gltf: Gltf) -> dict[int, _Placed]:
    document = gltf.document
    nodes = document.get("nodes", [])
    if document.get("scenes"):
        roots = item(document["scenes"], document.get("scene", 0), "scene").get("nodes", [])
    else:
        roots = sorted({*range(len(nodes))} - {child for node in nodes for child in node.get("children", ())})
    placed: dict[int, _Placed] = {}
    waiting = [(root, _Placed({}, "", np.eye(4))) for root in roots]
    while waiting:
        index, parent = waiting.pop()
        if index in placed:
            raise UserError(f"node {index} is in its scene more than once")
        node = item(nodes, index, "node")
        names = f"{parent.names} {node.get('name', '').lower()}"[-200:]
        placed[index] = _Placed(node, names, _matrix(node) @ parent.matrix)
        waiting += [(child, placed[index]) for child in node.get("children", ())]
    return placed


def _matrix(node: Node) -> Floats:
    if "matrix" in node:
        return np.reshape(node["matrix"], (4, 4))
    x, y, z, w = node.get("rotation", (0, 0, 0, 1))
    turn = LMatrix3d()
    Quaternion(w, x, y, z).extract_to_matrix(turn)
    matrix = np.eye(4)
    matrix[:3, :3] = np.diag(node.get("scale", (1, 1, 1))) @ np.array(turn)
    matrix[3, :3] = node.get("translation", (0, 0, 0))
    return matrix


def _bound_matrix(gltf: Gltf, placed: _Placed, nodes: dict[int, _Placed]) -> Floats:
    """A rigged mesh goes where its skeleton is. At rest, any one joint tells where that is."""
    if "skin" not in placed.node:
        return placed.matrix
    skin = item(gltf.document.get("skins"), placed.node["skin"], "skin")
    joint = nodes.get(skin["joints"][0], placed).matrix
    if "inverseBindMatrices" not in skin:
        return joint
    return gltf.numbers(skin["inverseBindMatrices"], np.array([0]), 16).reshape(4, 4) @ joint


def _primitives(gltf: Gltf, nodes: dict[int, _Placed]) -> Iterator[tuple[_Placed, Primitive]]:
    count = 0
    for _, placed in sorted(nodes.items()):
        if "mesh" not in placed.node:
            continue
        for primitive in item(gltf.document.get("meshes"), placed.node["mesh"], "mesh")["primitives"]:
            count += 1
            if count > MOST_ITEMS:
                raise UserError(f"it has more primitives than the limit of {MOST_ITEMS:,}")
            if "POSITION" in primitive["attributes"] and _triangle_count(gltf, primitive):
                yield placed, primitive


def _triangle_count(gltf: Gltf, primitive: Primitive) -> int:
    corners = gltf.accessor(primitive.get("indices", primitive["attributes"]["POSITION"]))["count"]
    counts = {_LIST: corners // 3, _STRIP: corners - 2, _FAN: corners - 2}
    return max(counts.get(primitive.get("mode", _LIST), 0), 0)


def _corner_rows(gltf: Gltf, primitive: Primitive) -> NDArray[Any]:
    """For each triangle, the rows of its corners in the primitive's arrays."""
    at = np.arange(_triangle_count(gltf, primitive))
    mode = primitive.get("mode", _LIST)
    if mode == _STRIP:  # Every other one runs the other way round.
        rows = np.stack([at, at + 1 + at % 2, at + 2 - at % 2], axis=1)
    elif mode == _FAN:
        rows = np.stack([at + 1, at + 2, 0 * at], axis=1)
    else:
        rows = at[:, None] * 3 + (0, 1, 2)
    return gltf.array(primitive["indices"], 1)[rows, 0] if "indices" in primitive else rows


def _shape(gltf: Gltf, primitive: Primitive, rows: NDArray[Any], matrix: Floats) -> Mesh:
    attributes = primitive["attributes"]
    linear = matrix[:3, :3]
    corners = gltf.numbers(attributes["POSITION"], rows, 3) @ linear + matrix[3, :3]
    if not np.abs(corners).max() < 1e9:
        raise UserError("it has a vertex that is impossibly far away")
    mesh = Mesh.of(corners, np.ones(4)).faceted()
    if "NORMAL" not in attributes or not np.linalg.det(linear):
        return mesh
    assert mesh.normals is not None
    given = (gltf.numbers(attributes["NORMAL"], rows, 3) @ np.linalg.inv(linear).T).reshape(-1, 3, 3)
    return Mesh(mesh.corners, mesh.colours, np.where(given.any(axis=2)[..., None], unit(given), mesh.normals))
