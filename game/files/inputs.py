"""Keeps a command from writing over a file that it has read.

Python reports every file that it opens or renames to an audit hook. So this holds for every reader and
writer, whichever name or link leads to the file, and none of them has to remember to ask.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from game.errors import UserError

#: A device and an inode, which every name of a file shares.
type FileId = tuple[int, int]

#: The running command's outputs that already exist, and those of them that it has read.
_outputs: dict[FileId, Path] = {}
_read: set[FileId] = set()


@contextmanager
def inputs_protected(outputs: Iterable[Path]) -> Iterator[None]:
    """Inside, writing to one of `outputs` after reading it is a `UserError`."""
    for output in outputs:
        target = os.path.realpath(output)  # The way there may be through a folder that is yet to be made.
        if os.path.isfile(target) and (file := _file_id(target)):  # noqa: PTH113 (pathlib may raise)
            _outputs[file] = output
            _install_hook()
    try:
        yield
    finally:
        _outputs.clear()
        _read.clear()


def note_input(path: Any) -> None:
    """Call this for a file that a compiled library reads, out of Python's sight."""
    if _outputs and (file := _file_id(path)) in _outputs:
        _read.add(file)


@cache
def _install_hook() -> None:
    sys.addaudithook(_audit)  # It cannot be removed.


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open":
        path, _, flags = arguments
        if flags & (os.O_WRONLY | os.O_RDWR):
            _check_output(path)
        else:
            note_input(path)
    elif event == "os.rename":
        _check_output(arguments[1])


def _check_output(path: Any) -> None:
    if _read and (file := _file_id(path)) in _read:
        raise UserError(f"{_outputs[file]}: it is also an input, and would be overwritten")


def _file_id(path: Any) -> FileId | None:
    try:
        status = os.stat(path)  # noqa: PTH116 (it may be bytes or a descriptor)
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino
