"""Turns a model's materials into the colours of its triangles. The game draws no textures on a machine."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import PNMImage, StringStream, Texture

from components.terrain import Floats
from game.errors import UserError
from game.platform import silenced
from game.world.gltf.document import Gltf, Material, Primitive, Sampler, TextureUse, item
from game.world.mesh import Mesh, rgba, unit
from game.world.srgb import as_linear, as_srgb

#: Of all its colour textures together: two of 8,192 by 8,192.
MOST_PIXELS = 2**27
#: A larger image is shrunk as it is read.
_FINEST_IMAGE = 1024
#: Triangles are cut up to follow a texture's pattern, until the model has this many more.
_DETAIL = 16_000
#: One is cut if two of its samples differ by this much, and it is longer than this many pixels.
_CONTRAST = 0.12
_SMALLEST_CUT = 3
#: Where a triangle is sampled, as the weights of its corners. All lie inside, clear of a palette's seams.
_SAMPLES = np.array([(4, 4, 4), (10, 1, 1), (1, 10, 1), (1, 1, 10), (5, 5, 2), (2, 5, 5), (5, 2, 5)]) / 12
_CLAMP = 33071
_MIRROR = 33648
#: What can be seen through is drawn as tinted glass, unless it is fainter than this.
_FAINTEST = 0.05
_GLASS = as_linear(rgba("#24496f"))
#: The columns of a corner, while triangles are being cut.
_PLACE = slice(0, 3)
_NORMAL = slice(3, 6)
_COLOUR = slice(6, 10)
_UV = slice(10, 12)


class Painter:
    def __init__(self, gltf: Gltf, triangles: int) -> None:
        self.gltf = gltf
        #: How many times as many triangles each textured part may come to have.
        self._growth = 1 + _DETAIL / max(triangles, 1)
        self._images: dict[int, NDArray[np.uint8]] = {}
        self._pixels = 0

    def painted(self, mesh: Mesh, primitive: Primitive, rows: NDArray[Any], material: Material) -> Mesh:
        """`rows` are those of the mesh's corners in the primitive's arrays."""
        older = material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness")
        shading = older or material.get("pbrMetallicRoughness", {})
        colours = mesh.colours * shading.get("baseColorFactor", shading.get("diffuseFactor", (1, 1, 1, 1)))
        if "COLOR_0" in primitive["attributes"]:
            own = self.gltf.numbers(primitive["attributes"]["COLOR_0"], rows, 3, 4)
            colours[..., : own.shape[1]] *= own.reshape(len(rows), 3, -1)
        mesh = Mesh(mesh.corners, colours, mesh.normals)
        if use := shading.get("baseColorTexture", shading.get("diffuseTexture")):
            mesh = self._textured(mesh, primitive, rows, use)
        least = {"mask": material.get("alphaCutoff", 0.5), "blend": _FAINTEST}
        seen = mesh.colours[..., 3].mean(axis=1) >= least.get(material.get("alphaMode", "opaque"), -np.inf)
        mesh = mesh.only(seen)
        if material.get("alphaMode") == "blend":
            mesh = replace(mesh, colours=_GLASS + (mesh.colours - _GLASS) * mesh.colours[..., 3:] ** 2)
        return _as_shown(mesh)

    def _textured(self, mesh: Mesh, primitive: Primitive, rows: NDArray[Any], use: TextureUse) -> Mesh:
        document = self.gltf.document
        texture = item(document.get("textures"), use["index"], "texture")
        change = use.get("extensions", {}).get("KHR_texture_transform", {})
        accessor = primitive["attributes"].get(f"TEXCOORD_{change.get('texCoord', use.get('texCoord', 0))}")
        if accessor is None or "source" not in texture:
            return mesh
        sampler = (
            item(document.get("samplers"), texture["sampler"], "sampler") if "sampler" in texture else {}
        )
        cos = np.cos(change.get("rotation", 0))
        sin = np.sin(change.get("rotation", 0))
        uv = self.gltf.numbers(accessor, rows, 2) * change.get("scale", (1, 1))
        uv = uv @ ((cos, -sin), (sin, cos)) + change.get("offset", (0, 0))
        assert mesh.normals is not None
        triangles = np.concatenate([mesh.corners, mesh.normals, mesh.colours, uv.reshape(-1, 3, 2)], axis=2)
        image = self._image(texture["source"])
        triangles = _cut_to_pattern(triangles, image, sampler, int(len(triangles) * self._growth))
        shade = _samples(triangles, image, sampler).mean(axis=1, keepdims=True)
        shade[..., :3] = as_linear(shade[..., :3])
        return Mesh(triangles[..., _PLACE], triangles[..., _COLOUR] * shade, unit(triangles[..., _NORMAL]))

    def _image(self, index: int) -> NDArray[np.uint8]:
        """Rows of RGBA, top row first."""
        if index not in self._images:
            entry = item(self.gltf.document.get("images"), index, "image")
            if "bufferView" in entry:
                data = bytes(self.gltf.view(entry["bufferView"]))
            else:
                data = self.gltf.files.data_at(entry.get("uri", "data:"))
            with silenced():  # libpng and libjpeg print their complaints.
                self._images[index] = self._decoded(data, index)
        return self._images[index]

    def _decoded(self, data: bytes, index: int) -> NDArray[np.uint8]:
        """Through Panda3D, which every build has."""
        damaged = UserError(f"image {index} is not a whole PNG or JPEG")
        is_png = data.startswith(b"\x89PNG") and b"IEND" in data
        is_jpeg = data.startswith(b"\xff\xd8") and data.rfind(b"\xff\xd9") > data.rfind(b"\xff\xda") > 0
        image = PNMImage()
        stream = StringStream(data)
        if not ((is_png or is_jpeg) and image.read_header(stream)):
            raise damaged
        self._pixels += image.get_x_size() * image.get_y_size()
        if self._pixels > MOST_PIXELS:
            raise UserError(f"its textures have more than the limit of {MOST_PIXELS // 10**6} million pixels")
        image.set_read_size(*(min(side, _FINEST_IMAGE) for side in image.get_size()))
        if not image.read(StringStream(data)):
            raise damaged
        image.make_rgb()
        if not image.has_alpha():
            image.add_alpha()
            image.alpha_fill(1)
        image.set_maxval(255)
        texture = Texture()
        texture.set_auto_texture_scale(0)
        texture.load(image)
        pixels = np.frombuffer(bytes(texture.get_ram_image_as("RGBA")), np.uint8)
        return pixels.reshape(image.get_y_size(), image.get_x_size(), 4)[::-1]


def _samples(triangles: Floats, image: NDArray[np.uint8], sampler: Sampler) -> Floats:
    uv = _SAMPLES @ triangles[..., _UV]
    rows = _texel(uv[..., 1], image.shape[0], sampler.get("wrapT"))
    columns = _texel(uv[..., 0], image.shape[1], sampler.get("wrapS"))
    return image[rows, columns] / np.float32(255)


def _texel(along: Floats, size: int, wrap: int | None) -> NDArray[np.int64]:
    if wrap == _MIRROR:
        along = 1 - np.abs(along % 2 - 1)
    elif wrap != _CLAMP:
        along = along % 1
    return (along * size).clip(0, size - 1).astype(np.int64)


def _cut_to_pattern(triangles: Floats, image: NDArray[np.uint8], sampler: Sampler, most: int) -> Floats:
    """Halves those that cross an edge in the image, the largest first, across their longest side."""
    while len(triangles) < most:
        sides = np.roll(triangles, -1, axis=1) - triangles
        lengths = np.linalg.norm(sides[..., _PLACE], axis=2)
        pixels = np.abs(sides[..., _UV] * image.shape[1::-1]).max(axis=(1, 2))
        contrast = np.ptp(_samples(triangles, image, sampler), axis=1).max(axis=1)
        need = lengths.max(axis=1) * (contrast > _CONTRAST) * (pixels > _SMALLEST_CUT)
        chosen = np.flatnonzero(need > need.max() / 2)[: most - len(triangles)]
        if not len(chosen):
            break
        first = lengths[chosen].argmax(axis=1)
        a, b, c = (triangles[chosen, (first + step) % 3] for step in range(3))
        halves = (np.stack([a, (a + b) / 2, c], axis=1), np.stack([(a + b) / 2, b, c], axis=1))
        triangles = np.concatenate([np.delete(triangles, chosen, axis=0), *halves])
    return triangles


def _as_shown(mesh: Mesh) -> Mesh:
    """glTF's colours are amounts of light, and the game's are as a screen shows them."""
    assert mesh.normals is not None
    colours = as_srgb(mesh.colours.clip(0, 1)).astype(np.float32)
    colours[..., 3] = 1
    return Mesh(mesh.corners.astype(np.float32), colours, mesh.normals.astype(np.float32))
