"""Reads a text file however an editor saved it."""

import codecs
from pathlib import Path

from game.mistakes import Mistake

MEGABYTE = 1_000_000

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, limit: int) -> str:
    """The file's text, with plain line ends. `limit` is in bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Mistake(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise Mistake(f"{path}: larger than the limit of {limit / MEGABYTE:g} MB")
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise Mistake(f"{path}: not a text file")
    text = text.replace("\N{ZERO WIDTH NO-BREAK SPACE}", "").removesuffix("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # UTF-16 without a mark: the zero halves of its Latin letters tell the byte order.
    if data.count(0) * 4 > len(data):
        return data.decode("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
