import io
import json
import random
import socket

import numpy as np
import pytest
from PIL import Image
from pytest import approx
from support.gltf import Model, aeroplane

from game.errors import UserError
from game.files.gltf_files import GltfFiles
from game.world.gltf.document import Gltf
from game.world.gltf.scene import read_parts
from game.world.mesh import joined

SQUARE = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)]


def read(path, folder=None):
    return joined(part.mesh for part in read_parts(Gltf(GltfFiles(path, folder or path.parent))))


def areas(mesh):
    """Signed: positive for a triangle that faces +Z."""
    a, b, c = mesh.corners.transpose(1, 0, 2)
    return np.cross(b - a, c - a)[:, 2] / 2


def square(model, **attributes):
    return {"attributes": {"POSITION": model.accessor(SQUARE), **attributes}, "mode": 5}


def test_every_container_gives_the_same_triangles(tmp_path):
    model = aeroplane()
    packed = read(model.save(tmp_path / "a.glb"))
    marked = model.save(tmp_path / "marked.gltf")
    marked.write_text(marked.read_text(), "utf-8-sig")
    recased = model.save(tmp_path / "recased.gltf", "Data é.bin")
    (tmp_path / "Data é.bin").rename(tmp_path / "DATA é.BIN")
    for path in (model.save(tmp_path / "b.gltf", "parts/b b.bin"), marked, recased):
        assert np.array_equal(read(path).corners, packed.corners)
    assert len(packed.corners) == 7 * 12


@pytest.mark.parametrize("width", ["uint8", "uint16", "uint32"])
@pytest.mark.parametrize(("mode", "indices"), [(4, [0, 1, 2, 2, 1, 3]), (5, [0, 1, 2, 3]), (6, [0, 1, 3, 2])])
def test_lists_strips_and_fans_all_face_the_front(tmp_path, width, mode, indices):
    model = Model()
    model.node(square(model) | {"mode": mode, "indices": model.accessor(indices, width)})
    model.node(square(model) | {"mode": 1})
    assert areas(read(model.save(tmp_path / "a.glb"))) == approx([0.5, 0.5])


def test_interleaved_sparse_and_quantized_arrays(tmp_path):
    rows = np.zeros(4, [("colour", "u1", 4), ("place", "<i2", 4)])
    rows["colour"] = (255, 55, 0, 255)
    rows["place"][:3, :3] = np.array(SQUARE[:3]) * 32767
    model = Model()
    model.document["extensionsRequired"] = ["KHR_mesh_quantization"]
    shared = {"bufferView": model.view(rows.tobytes(), byteStride=12), "count": 4, "normalized": True}
    sparse = {
        "count": 1,
        "indices": {"bufferView": model.view(b"\3"), "componentType": 5121},
        "values": {"bufferView": model.view(np.array([32767, 32767, 0], "<i2").tobytes())},
    }
    place = model.add("accessors", byteOffset=4, componentType=5122, type="VEC3", sparse=sparse, **shared)
    colour = model.add("accessors", componentType=5121, type="VEC4", **shared)
    model.node({"attributes": {"POSITION": place, "COLOR_0": colour}, "mode": 5})
    mesh = read(model.save(tmp_path / "a.glb"))
    assert areas(mesh) == approx([0.5, 0.5])
    assert mesh.colours[0, 0] == approx((1, 0.5, 0, 1), abs=0.003)  # 21.6% of the light shows as half.


def test_nodes_are_scaled_turned_and_moved_within_their_parents(tmp_path):
    model = Model()
    quarter_about_z = [0, 0, 0.5**0.5, 0.5**0.5]
    child = model.node(square(model), scale=[2, 1, 1], rotation=quarter_about_z, translation=[10, 0, 0])
    mirror = model.add("nodes", children=[child], matrix=[-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1])
    model.node(square(model), name="in no scene")
    model.add("scenes", nodes=[mirror])
    mesh = read(model.save(tmp_path / "a.glb"))
    corners = {tuple(corner) for corner in mesh.corners.reshape(-1, 3).round(4).tolist()}
    assert corners == {(-10, 0, 5), (-10, 2, 5), (-9, 0, 5), (-9, 2, 5)}
    assert areas(mesh) == approx([1, 1])
    assert mesh.normals[..., 2] == approx(1)


def test_a_rigged_mesh_goes_where_its_skeleton_is(tmp_path):
    model = Model()
    model.node(square(model), skin=0, translation=[100, 0, 0])
    unbind = model.accessor([[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1]])
    model.add("skins", joints=[model.add("nodes", translation=[0, 4, 0])], inverseBindMatrices=unbind)
    assert read(model.save(tmp_path / "a.glb")).corners.min(axis=(0, 1)) == approx((0, 3, 0))


def textured(picture, kind="PNG", **use):
    data = io.BytesIO()
    picture.save(data, kind)
    model = Model()
    texture = model.add("textures", source=model.add("images", bufferView=model.view(data.getvalue())))
    shading = {"baseColorTexture": {"index": texture, **use}}
    material = model.add("materials", pbrMetallicRoughness=shading, alphaMode="MASK")
    uv = model.accessor([(0, 1), (1, 1), (0, 0), (1, 0)])
    model.node(square(model, TEXCOORD_0=uv) | {"material": material})
    return model


def banded(mode="RGB"):
    """Its top quarter is red."""
    picture = Image.new("RGB", (64, 64), "blue")
    picture.paste("red", (0, 0, 64, 16))
    return picture.convert(mode)


@pytest.mark.parametrize(("mode", "kind"), [("RGB", "PNG"), ("P", "PNG"), ("RGB", "JPEG")])
def test_a_texture_keeps_its_pattern(tmp_path, mode, kind):
    mesh = read(textured(banded(mode), kind).save(tmp_path / "a.glb"))
    red = mesh.colours[:, 0, 0] > 0.5
    assert areas(mesh)[red].sum() == approx(0.25, abs=0.02)
    assert mesh.corners[red][..., 1].min() > 0.68
    assert areas(mesh).sum() == approx(1)


def test_a_texture_is_moved_and_its_holes_are_cut_out(tmp_path):
    picture = banded("RGBA")
    picture.paste((0, 0, 0, 0), (0, 32, 64, 64))
    moved = {"KHR_texture_transform": {"offset": [0, 0.5]}}
    mesh = read(textured(picture, extensions=moved).save(tmp_path / "a.glb"))
    assert areas(mesh).sum() == approx(0.5, abs=0.03)
    assert mesh.corners[..., 1].max() < 0.56


def test_a_damaged_texture_is_refused_quietly(tmp_path, capfd):
    model = textured(banded())
    model.data = model.data.replace(b"IDAT", b"IDAT\xff\xff\xff\xff")[: len(model.data)]
    with pytest.raises(UserError, match="image 0"):
        read(model.save(tmp_path / "a.glb"))
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    "uri",
    ["http://127.0.0.1/a.bin", "file:///a.bin", "../a.bin", "..%2Fa.bin", "..\\a.bin", "link.bin", None],
)
def test_no_link_leads_out_of_the_folder(tmp_path, monkeypatch, uri):
    monkeypatch.delattr(socket, "socket")
    model = aeroplane()
    (tmp_path / "a.bin").write_bytes(model.data)
    model.document["buffers"] = [{"uri": uri or str(tmp_path / "a.bin")}]
    path = model.save(tmp_path / "aircraft" / "a.gltf")
    (path.parent / "link.bin").symlink_to(tmp_path / "a.bin")
    with pytest.raises(UserError, match="outside the aircraft's folder"):
        read(path)


def test_too_many_triangles_are_refused_before_any_is_read(tmp_path):
    model = Model()
    place = model.add("accessors", bufferView=99, componentType=5126, count=3000, type="VEC3")
    model.node({"attributes": {"POSITION": place}})
    model.document["nodes"] *= 301
    with pytest.raises(UserError, match="301,000 triangles, and the limit is 300,000"):
        read(model.save(tmp_path / "a.glb"))


def test_any_damage_is_either_harmless_or_refused(tmp_path):
    chance = random.Random(1)
    model = textured(banded().resize((2, 2)))
    model.box((0, 0, 0), (1, 1, 1), {"name": "a"}, rotation=[0, 0, 0, 1], scale=[1, 1, 1])
    whole = json.dumps(model.document)
    refusals = 0
    for _ in range(400):
        model.document = holder = json.loads(whole)
        while True:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[key], dict | list) or chance.random() < 0.1:
                break
            holder = holder[key]
        holder[key] = chance.choice([None, -1, 0, 1, 3, 5121, 10**7, 1e17, "x", [], {}, float("nan")])
        try:
            assert np.isfinite(read(model.save(tmp_path / "a.glb")).corners).all()
        except UserError:
            refusals += 1
    assert 200 < refusals < 400
