"""Reads macOS programs and libraries: their processors, what they load, and their signatures' hashes."""

import hashlib
import struct
from collections.abc import Iterator

_PROCESSORS = {"x86_64": 0x1000007, "arm64": 0x100000C}
_UNIVERSAL = b"\xca\xfe\xba\xbe"
_SINGLE_64_BIT = b"\xcf\xfa\xed\xfe"
_LOAD_LIBRARY = 0xC
_CODE_SIGNATURE = 0x1D
_CODE_DIRECTORY = 0xFADE0C02
_HASHES = {1: "sha1", 2: "sha256"}


def code_for(file: bytes | bytearray, processor: str) -> memoryview | None:
    """The part of a file that is for one processor. Writing to it writes to the file's bytes."""
    whole = memoryview(file)
    wanted = _PROCESSORS[processor]
    if file[:4] == _SINGLE_64_BIT:
        return whole if struct.unpack_from("<I", file, 4)[0] == wanted else None
    if file[:4] == _UNIVERSAL:
        for index in range(struct.unpack_from(">I", file, 4)[0]):
            kind, _, start, size = struct.unpack_from(">4I", file, 8 + 20 * index)
            if kind == wanted:
                return whole[start : start + size]
    return None


def libraries_loaded(code: memoryview) -> Iterator[str]:
    for command in _commands(code, _LOAD_LIBRARY):
        yield bytes(command[struct.unpack_from("<I", command, 8)[0] :]).partition(b"\0")[0].decode()


def page_hashes(code: memoryview) -> Iterator[tuple[memoryview, bytes]]:
    """For each signed page, the hash that the signature holds and the one that it should."""
    for command in _commands(code, _CODE_SIGNATURE):
        signature = code[struct.unpack_from("<I", command, 8)[0] :]
        for index in range(struct.unpack_from(">I", signature, 8)[0]):
            part = signature[struct.unpack_from(">I", signature, 16 + 8 * index)[0] :]
            if struct.unpack_from(">I", part)[0] != _CODE_DIRECTORY:
                continue
            first, pages, end, size, kind, page_bits = struct.unpack_from(">I8xIIBBxB", part, 16)
            for page in range(pages):
                content = code[page << page_bits : min((page + 1) << page_bits, end)]
                held = part[first + page * size : first + (page + 1) * size]
                yield held, hashlib.new(_HASHES[kind], content).digest()


def _commands(code: memoryview, wanted: int) -> Iterator[memoryview]:
    start = 32
    for _ in range(struct.unpack_from("<I", code, 16)[0]):
        kind, size = struct.unpack_from("<II", code, start)
        if kind == wanted:
            yield code[start : start + size]
        start += size
