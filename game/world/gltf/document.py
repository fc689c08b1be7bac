"""What is read of a glTF document, and its arrays."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

import numpy as np
from numpy.typing import NDArray

from game.errors import UserError, quoted
from game.files.gltf_files import MOST_BYTES, GltfFiles
from game.files.schema import Between, Length, load_record

MOST_TRIANGLES = 300_000
#: Of nodes, of primitives, and of most other things that a document lists.
MOST_ITEMS = 20_000
_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
#: These are read, or concern only light and gloss, which the game has its own way of drawing.
_HARMLESS = ("KHR_materials_", "KHR_lights_", "KHR_texture_transform", "KHR_mesh_quantization")

type Index = Annotated[int, Between(0, MOST_BYTES)]
_FEW = Length(most=MOST_ITEMS)


class Buffer(TypedDict, total=False):
    uri: str


class BufferView(TypedDict):
    buffer: Index
    byteLength: Index
    byteOffset: NotRequired[Index]
    byteStride: NotRequired[Annotated[int, Between(0, 252)]]


class Stored(TypedDict, total=False):
    """Where an array's numbers are."""

    bufferView: Index
    byteOffset: Index
    componentType: int


class Sparse(TypedDict):
    count: Index
    indices: Stored
    values: Stored


class Accessor(Stored):
    count: Annotated[int, Between(0, 2**40)]
    type: str
    normalized: NotRequired[bool]
    sparse: NotRequired[Sparse]


class Primitive(TypedDict):
    attributes: dict[str, Index]
    indices: NotRequired[Index]
    material: NotRequired[Index]
    mode: NotRequired[int]


class Geometry(TypedDict):
    primitives: Annotated[list[Primitive], _FEW]


class Node(TypedDict, total=False):
    name: str
    children: Annotated[list[Index], _FEW]
    mesh: Index
    skin: Index
    matrix: Annotated[list[float], Length(16, 16)]
    translation: tuple[float, float, float]
    rotation: tuple[float, float, float, float]
    scale: tuple[float, float, float]


class Skin(TypedDict):
    joints: Annotated[list[Index], Length(1, MOST_ITEMS)]
    inverseBindMatrices: NotRequired[Index]


class Scene(TypedDict, total=False):
    nodes: Annotated[list[Index], _FEW]


class TextureTransform(TypedDict, total=False):
    offset: tuple[float, float]
    rotation: float
    scale: tuple[float, float]
    texCoord: Index


class TextureExtensions(TypedDict, total=False):
    KHR_texture_transform: TextureTransform


class TextureUse(TypedDict):
    index: Index
    texCoord: NotRequired[Index]
    extensions: NotRequired[TextureExtensions]


class Shading(TypedDict, total=False):
    """The usual kind has a base colour, and the older one a diffuse colour."""

    baseColorFactor: tuple[float, float, float, float]
    baseColorTexture: TextureUse
    diffuseFactor: tuple[float, float, float, float]
    diffuseTexture: TextureUse


class MaterialExtensions(TypedDict, total=False):
    KHR_materials_pbrSpecularGlossiness: Shading


class Material(TypedDict, total=False):
    name: str
    pbrMetallicRoughness: Shading
    extensions: MaterialExtensions
    alphaMode: Literal["opaque", "mask", "blend"]
    alphaCutoff: float
    doubleSided: bool


class Texture(TypedDict, total=False):
    source: Index
    sampler: Index


class Sampler(TypedDict, total=False):
    wrapS: int
    wrapT: int


class Image(TypedDict, total=False):
    uri: str
    bufferView: Index


class Document(TypedDict, total=False):
    extensionsRequired: Annotated[list[str], _FEW]
    scene: Index
    scenes: Annotated[list[Scene], _FEW]
    nodes: Annotated[list[Node], _FEW]
    skins: Annotated[list[Skin], _FEW]
    meshes: Annotated[list[Geometry], _FEW]
    accessors: Annotated[list[Accessor], Length(most=5 * MOST_ITEMS)]
    bufferViews: Annotated[list[BufferView], Length(most=5 * MOST_ITEMS)]
    buffers: Annotated[list[Buffer], _FEW]
    materials: Annotated[list[Material], _FEW]
    textures: Annotated[list[Texture], _FEW]
    samplers: Annotated[list[Sampler], _FEW]
    images: Annotated[list[Image], _FEW]


def item[T](items: Sequence[T] | None, index: int, what: str) -> T:
    if index >= len(items or ()):
        raise UserError(f"it refers to {what} {index}, which it does not have")
    assert items
    return items[index]


class Gltf:
    def __init__(self, files: GltfFiles) -> None:
        self.files = files
        self.document = load_record(Document, files.document)
        self._buffers: dict[int, bytes] = {}
        for extension in self.document.get("extensionsRequired", ()):
            if not extension.startswith(_HARMLESS):
                raise UserError(f"it needs the extension {quoted(extension)}; export it without that")

    def accessor(self, index: int) -> Accessor:
        return item(self.document.get("accessors"), index, "accessor")

    def array(self, index: int, *widths: int) -> NDArray[Any]:
        """An accessor's rows, which must have one of some widths."""
        accessor = self.accessor(index)
        width = _WIDTHS.get(accessor["type"])
        if width is None or width not in widths:
            raise UserError(f"accessor {index} is of the wrong type, {quoted(accessor['type'])}")
        if accessor["count"] > 10 * MOST_TRIANGLES:
            raise UserError(f"accessor {index} has more rows than the limit of {10 * MOST_TRIANGLES:,}")
        rows = self._rows(accessor, accessor["count"], width)
        if sparse := accessor.get("sparse"):
            values: Stored = {**sparse["values"], "componentType": accessor.get("componentType", 0)}
            places = self._rows(sparse["indices"], min(sparse["count"], len(rows)), 1)
            rows = rows.copy()
            rows[checked_indices(places, len(rows))] = self._rows(values, len(places), width)
        return rows

    def numbers(self, index: int, rows: NDArray[Any], *widths: int) -> NDArray[np.float64]:
        """Some rows of an accessor, as the numbers that they stand for."""
        stored = self.array(index, *widths)
        chosen = stored[checked_indices(rows, len(stored))]
        if not np.isfinite(chosen).all():
            raise UserError(f"accessor {index} holds a value that is not a number")
        if self.accessor(index).get("normalized") and chosen.dtype.kind != "f":
            return np.maximum(chosen / np.iinfo(chosen.dtype).max, -1)
        return chosen.astype(np.float64)

    def view(self, index: int) -> memoryview:
        view = item(self.document.get("bufferViews"), index, "buffer view")
        number = view["buffer"]
        if number not in self._buffers:
            uri = item(self.document.get("buffers"), number, "buffer").get("uri")
            self._buffers[number] = self.files.binary if uri is None else self.files.data_at(uri)
        return memoryview(self._buffers[number])[view.get("byteOffset", 0) :][: view["byteLength"]]

    def _rows(self, stored: Stored, count: int, width: int) -> NDArray[Any]:
        if stored.get("componentType") not in _COMPONENTS:
            raise UserError(f"it has an unknown componentType, {stored.get('componentType')}")
        kind = np.dtype(_COMPONENTS[stored["componentType"]])
        if "bufferView" not in stored:
            return np.broadcast_to(np.zeros(width, kind), (count, width))
        data = self.view(stored["bufferView"])
        stride = self.document["bufferViews"][stored["bufferView"]].get("byteStride") or width * kind.itemsize
        try:
            return np.ndarray(
                (count, width), kind, data, stored.get("byteOffset", 0), (stride, kind.itemsize)
            )
        except (ValueError, TypeError):
            raise UserError(f"buffer view {stored['bufferView']} is cut short") from None


def checked_indices(indices: NDArray[Any], count: int) -> NDArray[np.int64]:
    if indices.dtype.kind == "f" or (indices.size and not 0 <= indices.min() <= indices.max() < count):
        raise UserError("it refers to a vertex that it does not have")
    return indices.astype(np.int64).ravel()
