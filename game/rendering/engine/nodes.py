"""From numpy arrays to things that Panda3D can draw."""

from collections.abc import Buffer, Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    ColorAttrib,
    Filename,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    LODNode,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    Texture,
    TransparencyAttrib,
)

from components.space import Triple
from components.terrain import Floats
from game.platform import ON_ANDROID
from game.world.mesh import Mesh
from game.world.srgb import as_srgb

# Without this state, shaders are given white in place of the vertex colours.
_VERTEX_COLOURS = ColorAttrib.make_vertex()
_PLAIN = np.dtype([("place", "f4", 3), ("colour", "u1", 4)])
_WITH_NORMAL = np.dtype([("place", "f4", 3), ("normal", "f4", 3), ("colour", "u1", 4)])


def colour_bytes(colours: Floats) -> NDArray[np.uint8]:
    levels = colours * 255
    levels += 0.5  # In place: fresh memory for a large picture takes longer than the sums.
    return levels.clip(0, 255, out=levels).astype(np.uint8)


def packed_colour(colour: Iterable[float]) -> bytes:
    return bytes(min(max(int(part * 255 + 0.5), 0), 255) for part in colour)


def vertices_of(packed: Buffer, layout: GeomVertexFormat) -> GeomVertexData:
    vertices = GeomVertexData("mesh", layout, Geom.UH_static)
    vertices.modify_array_handle(0).copy_data_from(packed)
    return vertices


def packed_geom(packed: bytes, layout: GeomVertexFormat) -> Geom:
    """From corners that are already bytes, three to a triangle."""
    vertices = vertices_of(packed, layout)
    geom = Geom(vertices)
    triangles = GeomTriangles(Geom.UH_static)
    if packed:
        triangles.set_nonindexed_vertices(0, vertices.get_num_rows())
        geom.add_primitive(triangles)
    return geom


def vertex_rows(mesh: Mesh) -> NDArray[Any]:
    count = len(mesh.corners) * 3
    rows: NDArray[Any] = np.empty(count, _PLAIN if mesh.normals is None else _WITH_NORMAL)
    rows["place"] = mesh.corners.reshape(-1, 3)
    rows["colour"] = colour_bytes(mesh.colours).reshape(-1, 4)
    if mesh.normals is not None:
        rows["normal"] = mesh.normals.reshape(-1, 3)
    return rows


def geom_of(mesh: Mesh) -> Geom:
    rows = vertex_rows(mesh)
    if mesh.normals is None:
        return packed_geom(rows.tobytes(), GeomVertexFormat.get_v3c4())
    return _welded_geom(rows, GeomVertexFormat.get_v3n3c4())


def _welded_geom(rows: NDArray[Any], layout: GeomVertexFormat) -> Geom:
    """Corners that are alike become one vertex. A smooth skin then needs a third of the lighting."""
    distinct, numbers = np.unique(rows.view((np.void, rows.itemsize)), return_inverse=True)
    geom = Geom(vertices_of(distinct.tobytes(), layout))
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(numbers.astype(np.uint32).data)
    geom.add_primitive(triangles)
    return geom


def empty_node(name: str) -> "NodePath[GeomNode]":
    path = NodePath(GeomNode(name))
    path.set_attrib(_VERTEX_COLOURS)
    return path


def node_of(mesh: Mesh, name: str = "mesh") -> NodePath:
    path = empty_node(name)
    path.node().add_geom(geom_of(mesh))
    return path


def node_in_parts(meshes: Iterable[Mesh], name: str = "parts") -> NodePath:
    """Each part is left out of a frame in which it cannot be seen."""
    holder = NodePath(name)
    for mesh in meshes:
        node_of(mesh).reparent_to(holder)
    return holder


def within_range(path: NodePath, metres: float, of: Triple = (0, 0, 0)) -> NodePath:
    """A parent under which it is drawn only while the eye is this near to a place."""
    switch = LODNode("range")
    switch.add_switch(metres, 0)
    switch.set_center(of)
    parent = NodePath(switch)
    path.reparent_to(parent)
    return parent


def never_cull(path: NodePath) -> NodePath:
    path.node().set_bounds(OmniBoundingVolume())
    path.node().set_final(True)
    return path


def translucent(path: NodePath) -> NodePath:
    path.set_transparency(TransparencyAttrib.M_alpha)
    path.set_depth_write(False)
    path.set_two_sided(True)
    return path


def read_texture(path: Path) -> Texture:
    """One of the game's own pictures, laid out as `texture_of` does it."""
    picture = Texture()
    picture.set_auto_texture_scale(0)
    picture.read(Filename.from_os_specific(str(path)))
    pixels = picture.get_ram_image_as("RGBA").get_data()
    rows = np.frombuffer(pixels, np.uint8).reshape(picture.get_y_size(), -1, 4)
    return texture_of(rows[::-1] / 255)


def texture_of(colours: Floats) -> Texture:
    """A texture from rows of RGBA, with the first row at v = 0."""
    layout = Texture.F_rgba8
    if ON_ANDROID:
        # Panda3D sends that layout to GLES as BGRA, which emulators draw black. This one it sends as RGBA,
        # and the GPU decodes it back into the same colours.
        layout = Texture.F_srgb_alpha
        colours = np.dstack((as_srgb(colours[..., :3]), colours[..., 3]))
    texture = Texture()
    texture.set_auto_texture_scale(0)  # Ursina has textures rescaled to powers of two.
    texture.setup_2d_texture(colours.shape[1], colours.shape[0], Texture.T_unsigned_byte, layout)
    texture.set_ram_image_as(colour_bytes(colours).tobytes(), "RGBA")
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture
