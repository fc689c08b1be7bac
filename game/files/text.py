"""Reads a text file however an editor saved it."""

from collections.abc import Callable
from functools import partial
from importlib.util import decode_source
from pathlib import Path

from game.errors import UserError
from game.files.folders import ASSETS
from game.files.frozen_models import attach_models

MEGABYTE = 1_000_000

#: A file has too few words to tell one legacy code page from another, so only the commonest is offered.
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252"
#: What `copy` in Windows leaves at the end of files that it joins.
_END_MARK = b"\x1a"


def decode_detected(data: bytes) -> str:
    import chardet  # It takes a tenth of a second to get ready, which the game's own files do not need.

    attach_models()
    encoding = chardet.detect(data, include_encodings=_ENCODINGS.split(), max_bytes=len(data) + 1)["encoding"]
    return data.decode(encoding or "utf-8", errors="replace")


def decode_python(data: bytes) -> str:
    """By its `coding` line, or as UTF-8. Maneuvers that Python itself cannot read have always loaded too."""
    try:
        return decode_detected(data) if b"\0" in data else decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        return decode_detected(data)


def read_text(path: Path, limit: int, decode: Callable[[bytes], str] = decode_detected) -> str:
    """The file's text, with plain line ends. `limit` is in bytes. The game's own files are UTF-8."""
    if path.is_relative_to(ASSETS):
        decode = partial(bytes.decode, errors="replace")
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
        if len(data) > limit:
            raise UserError(f"larger than the limit of {limit / MEGABYTE:g} MB")
        text = decode(data.removesuffix(_END_MARK))
        if "\0" in text:
            raise UserError("not a text file")
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    text = text.replace("\N{ZERO WIDTH NO-BREAK SPACE}", "")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
