"""Standard output, whose failures are the user's to mend and not errors of the game."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, NoReturn, TextIO

from game.errors import UserError

#: Windows reports a pipe whose reader has gone as an invalid argument.
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class _CheckedOutput:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            self._fail(error)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> NoReturn:
        # Python flushes once more at exit, so give it somewhere to.
        os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
        if error.errno in _READER_GONE:
            raise BrokenPipeError from None
        raise UserError(f"standard output cannot be written: {error.strerror}") from None


@contextmanager
def checked_output(needed: bool) -> Iterator[None]:
    """Inside, printing to a full or closed output is a `UserError`; with no reader, a broken pipe."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console can show every folder name.
    # A closed output has a stand-in. If it is needed, that is one that cannot be written.
    flags = os.O_RDONLY if needed else os.O_WRONLY
    output = _CheckedOutput(sys.stdout or os.fdopen(os.open(os.devnull, flags), "w", errors="replace"))
    with redirect_stdout(output):
        try:
            yield
        finally:
            output.flush()
