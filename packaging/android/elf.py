"""What Android's linker asks of a 64-bit shared library."""

import struct
from typing import NamedTuple

_LOADED_SEGMENT = 1
_DYNAMIC_SEGMENT = 2
_NEEDED = 1
_STRING_TABLE = 5


class Library(NamedTuple):
    machine: int = 0
    #: The least alignment of its loaded segments.
    alignment: int = 0
    #: The file names of the libraries that it is linked to.
    needs: tuple[str, ...] = ()


class _Segment(NamedTuple):
    kind: int
    offset: int
    address: int
    size: int
    alignment: int


def read_library(data: bytes) -> Library:
    """Anything but a 64-bit ELF file gives zeros."""
    if not data.startswith(b"\x7fELF\x02"):
        return Library()
    machine, table, entry_size, count = struct.unpack_from("<H12xQ14xHH", data, 18)
    places = (table + index * entry_size for index in range(count))
    segments = [_Segment(*struct.unpack_from("<I4xQQ8xQ8xQ", data, place)) for place in places]
    loaded = [segment for segment in segments if segment.kind == _LOADED_SEGMENT]
    entries = [
        entry
        for segment in segments
        if segment.kind == _DYNAMIC_SEGMENT
        for entry in struct.iter_unpack("<QQ", data[segment.offset : segment.offset + segment.size])
    ]
    strings = dict(entries).get(_STRING_TABLE, 0)
    names = (_text_at(data, loaded, strings + value) for tag, value in entries if tag == _NEEDED)
    return Library(machine, min((segment.alignment for segment in loaded), default=0), tuple(names))


def _text_at(data: bytes, loaded: list[_Segment], address: int) -> str:
    segment = max((each for each in loaded if each.address <= address), key=lambda each: each.address)
    start = address - segment.address + segment.offset
    return data[start : data.index(b"\0", start)].decode()
