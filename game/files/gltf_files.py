"""The files of a glTF model: its document, and the buffers and images that it links to.

`--push` uses this too, so it needs nothing but the standard library of Python 3.11.
"""

import base64
import glob
import json
import re
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from game.errors import UserError, quoted

SUFFIXES = (".glb", ".gltf")
#: Of the document and all that is read for it, together.
MOST_BYTES = 100_000_000
_GLB_HEADER = struct.Struct("<4sII")
_CHUNK_HEADER = struct.Struct("<I4s")
#: A scheme, as in `https:`; or a Windows drive.
_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:")


def file_within(folder: Path, name: str, start: Path | None = None) -> Path:
    """The file that a name leads to from `start`, in any letter case. No name or link leaves `folder`."""
    relative = name.replace("\\", "/")
    outside = UserError(f"{quoted(name)} is outside the aircraft's folder, where a model's files must be")
    if _SCHEME.match(relative) or relative.startswith("/"):
        raise outside
    start = start or folder
    try:
        path = start / relative
        if path.resolve().is_relative_to(folder.resolve()) and not path.is_file():
            path = min(start.glob(_in_any_case(relative)), default=path)
        if not path.resolve().is_relative_to(folder.resolve()):
            raise outside
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):  # No file can have that name, or links go round in a circle.
        pass
    raise UserError(f"there is no file {quoted(name)} in {start}")


def _in_any_case(name: str) -> str:
    """A pattern. A model that was made on Windows may spell its files' names in another case."""
    return re.sub("[a-zA-Z]", lambda letter: f"[{letter[0]}{letter[0].swapcase()}]", glob.escape(name))


class GltfFiles:
    def __init__(self, path: Path, folder: Path) -> None:
        self.path = path
        self.folder = folder
        self._bytes_left = MOST_BYTES
        self.content = self._read(path)
        text = self.content
        #: The buffer that a `.glb` holds.
        self.binary = b""
        if self.content.startswith(b"glTF"):
            text, self.binary = _chunks(self.content)
        try:
            self.document: dict[str, Any] = json.loads(text)
            version = str(self.document["asset"]["version"])
        except (ValueError, TypeError, KeyError, RecursionError):
            raise UserError("it is not a glTF 2.0 model, or it is damaged") from None
        if not version.startswith("2"):
            raise UserError(f"it is glTF {quoted(version)}; export it as glTF 2.0")

    def data_at(self, uri: str) -> bytes:
        if not uri.startswith("data:"):
            return self._read(self.file_at(uri))
        try:
            return base64.b64decode(uri.partition(",")[2])
        except ValueError:
            raise UserError("its embedded data is damaged") from None

    def file_at(self, uri: str) -> Path:
        return file_within(self.folder, unquote(uri), self.path.parent)

    def linked_uris(self, kind: str) -> list[str]:
        """Of the "buffers" or the "images" that are files of their own."""
        try:
            uris = [entry.get("uri", "data:") for entry in self.document.get(kind, ())]
            return [uri for uri in uris if not uri.startswith("data:")]
        except (AttributeError, TypeError):
            raise UserError(f"its {kind} are damaged") from None

    def _read(self, path: Path) -> bytes:
        try:
            self._bytes_left -= path.stat().st_size
            if self._bytes_left < 0:
                raise UserError(f"it is larger than the limit of {MOST_BYTES // 10**6} MB")
            return path.read_bytes()
        except OSError as error:
            raise UserError(f"{path.name} cannot be read: {error.strerror}") from None


def _chunks(content: bytes) -> tuple[bytes, bytes]:
    """A `.glb`'s document and its buffer."""
    chunks: dict[bytes, bytes] = {}
    try:
        _, version, length = _GLB_HEADER.unpack_from(content)
        if version != 2:
            raise UserError(f"it is glTF {version}; export it as glTF 2.0")
        if length > len(content):
            raise UserError("it is cut short")
        at = _GLB_HEADER.size
        for _ in range(2):  # The format puts these two first.
            if at < length:
                size, kind = _CHUNK_HEADER.unpack_from(content, at)
                at += _CHUNK_HEADER.size + size
                chunks[kind] = content[at - size : at]
    except struct.error:
        raise UserError("it is cut short") from None
    return chunks.get(b"JSON", b""), chunks.get(b"BIN\0", b"")
