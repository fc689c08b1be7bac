"""Writes small glTF models."""

import base64
import json
import struct

import numpy as np

_COMPONENTS = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "uint32": 5125, "float32": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_BOX_FACES = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))


class Model:
    def __init__(self):
        self.data = b""
        self.document = {"asset": {"version": "2.0"}}

    def add(self, kind, **entry):
        self.document.setdefault(kind, []).append(entry)
        return len(self.document[kind]) - 1

    def view(self, data, **more):
        index = self.add("bufferViews", buffer=0, byteOffset=len(self.data), byteLength=len(data), **more)
        self.data += data + b"\0" * (-len(data) % 4)
        return index

    def accessor(self, rows, kind="float32", **more):
        rows = np.array(rows, kind).reshape(len(rows), -1)
        entry = {"componentType": _COMPONENTS[kind], "count": len(rows), "type": _TYPES[rows.shape[1]]}
        return self.add("accessors", **{"bufferView": self.view(rows.tobytes()), **entry, **more})

    def node(self, primitive, **more):
        return self.add("nodes", mesh=self.add("meshes", primitives=[primitive]), **more)

    def box(self, low, high, material=None, **more):
        corners = [(x, y, z) for x in (low[0], high[0]) for y in (low[1], high[1]) for z in (low[2], high[2])]
        indices = [face[at] for face in _BOX_FACES for at in (0, 1, 2, 0, 2, 3)]
        primitive = {"attributes": {"POSITION": self.accessor(corners)}}
        primitive["indices"] = self.accessor(indices, "uint16")
        if material:
            primitive["material"] = self.add("materials", **material)
        return self.node(primitive, **more)

    def save(self, path, buffer=None):
        """A `.gltf` has its buffer in a file of this name, or else inside it."""
        path.parent.mkdir(parents=True, exist_ok=True)
        entry = {"byteLength": len(self.data)}
        if buffer:
            (path.parent / buffer).parent.mkdir(exist_ok=True)
            (path.parent / buffer).write_bytes(self.data)
            entry["uri"] = buffer.replace(" ", "%20")
        elif path.suffix == ".gltf":
            entry["uri"] = "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
        text = json.dumps({"buffers": [entry], **self.document}).encode()
        if path.suffix == ".glb":
            text += b" " * (-len(text) % 4)
            chunks = struct.pack("<I4s", len(text), b"JSON") + text
            chunks += struct.pack("<I4s", len(self.data), b"BIN\0") + self.data
            text = struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
        path.write_bytes(text)
        return path


def aeroplane(tail_wheel=False):
    """Five units in span, facing +Z. Its red fin is at the back, and its wheels reach down to -0.7."""
    model = Model()
    red = {"name": "Trim.001", "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}
    model.box((-0.2, -0.2, -2.5), (0.2, 0.2, 1.5), {"name": "Body", "doubleSided": True})
    model.box((-2.5, 0, -0.2), (2.5, 0.05, 0.6))
    model.box((-0.02, 0.2, -2.5), (0.02, 0.9, -2), red)
    model.box((-0.5, -0.04, 1.5), (0.5, 0.04, 1.52), name="Propeller.001")
    for x, z in [(-0.6, 0.7), (0.6, 0.7)] if tail_wheel else [(-0.6, -0.3), (0.6, -0.3), (0, 1.2)]:
        model.box((x - 0.03, -0.7, z - 0.01), (x + 0.03, 0, z + 0.01))
    return model
