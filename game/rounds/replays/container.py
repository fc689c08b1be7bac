"""The bytes of a replay: a preamble, then blocks of compressed JSON. Nothing here knows what they mean.

The first block is the header, and the last is the summary. The preamble says where the summary is only once
that has been written, so a recording that was interrupted can be told from a file that was cut short.
"""

import json
import os
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

from game.errors import UserError
from game.files.text import MEGABYTE

VERSION = 2
LIMIT = 32 * MEGABYTE
UNPACKED_LIMIT = 96 * MEGABYTE
BLOCK_LIMIT = 4 * MEGABYTE
MOST_BLOCKS = 10_000
_MAGIC = b"Wingover replay\n"
#: The magic, the version, and where the summary begins.
_PREAMBLE = struct.Struct("<16sII")
#: A block's length, packed and unpacked.
_LENGTHS = struct.Struct("<II")


def packed(content: object) -> bytes:
    text = json.dumps(content, separators=(",", ":"), default=str).encode()
    data = zlib.compress(text)
    return _LENGTHS.pack(len(data), len(text)) + data


def unpacked_length(block: bytes) -> int:
    return int(_LENGTHS.unpack_from(block)[1])


def preamble(summary_at: int = 0) -> bytes:
    return _PREAMBLE.pack(_MAGIC, VERSION, summary_at)


def finished(unfinished: bytes, summary: object) -> bytes:
    return preamble(len(unfinished)) + unfinished[_PREAMBLE.size :] + packed(summary)


class _Place(NamedTuple):
    start: int
    packed: int
    unpacked: int


class Blocks:
    """An open replay. Only what is asked for is unpacked."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._length = os.fstat(file.fileno()).st_size
        start = file.read(_PREAMBLE.size)
        if not start.startswith(_MAGIC):
            raise UserError("not a Wingover replay" if start else "the file is empty")
        _, version, self._summary_at = _PREAMBLE.unpack(start)
        self.version: int = version
        if version > VERSION:
            raise UserError(f"it is from a newer Wingover (format {version})")
        if self._length > LIMIT:
            raise UserError(f"larger than the limit of {LIMIT // MEGABYTE} MB")
        if not version:
            raise ValueError("its version is 0")

    def header(self) -> Any:
        return self._content(self._place(_PREAMBLE.size))

    def summary(self) -> Any:
        """None for a recording that was interrupted."""
        return self._content(self._place(self._summary_at)) if self._summary_at else None

    def clips(self) -> Iterator[Any]:
        places = []
        at = _PREAMBLE.size
        total = 0
        while at < (self._summary_at or self._length):
            try:
                places.append(place := self._place(at))
            except EOFError:
                if self._summary_at:
                    raise
                break
            at = place.start + place.packed
            total = total + place.unpacked
            if total > UNPACKED_LIMIT or len(places) > MOST_BLOCKS:
                raise UserError(
                    f"over the limit of {UNPACKED_LIMIT // MEGABYTE} MB unpacked, or of {MOST_BLOCKS} blocks"
                )
        return map(self._content, places[1:])

    def _place(self, at: int) -> _Place:
        self._file.seek(at)
        place = _Place(
            at + _LENGTHS.size, *_LENGTHS.unpack(self._file.read(_LENGTHS.size).ljust(_LENGTHS.size, b"\0"))
        )
        if not place.packed or place.start + place.packed > self._length:
            raise EOFError("it is cut short")
        if place.unpacked > BLOCK_LIMIT:
            raise UserError(f"a block is over the limit of {BLOCK_LIMIT // MEGABYTE} MB")
        return place

    def _content(self, place: _Place) -> Any:
        self._file.seek(place.start)
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(self._file.read(place.packed), place.unpacked + 1)
        if len(text) != place.unpacked or not unpacker.eof:
            raise ValueError("a block is not as long as it says")
        return json.loads(text)


@contextmanager
def opened(path: Path) -> Iterator[Blocks]:
    """Whatever is found wrong inside becomes one line that names the file."""
    try:
        if path.exists() and not path.is_file():
            raise UserError("not a file")
        with path.open("rb") as file:
            yield Blocks(file)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from None
    except (
        ValueError,
        TypeError,
        LookupError,
        ArithmeticError,
        EOFError,
        RecursionError,
        struct.error,
        zlib.error,
    ) as error:
        cause = str(error) if type(error) in (ValueError, EOFError) else "it does not hold what a replay does"
        raise UserError(f"{path}: damaged: {' '.join(cause.split())[:100]}") from None
