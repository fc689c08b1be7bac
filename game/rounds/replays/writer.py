"""Writes a replay while its round is played."""

from collections.abc import Callable
from pathlib import Path

from components.replays import Clip, Result
from game.files.saved import replace_file
from game.rounds.replays import container
from game.rounds.replays.clips import encode
from game.rounds.replays.header import Header
from game.rounds.replays.replay import MOST_TICKS, Summary

#: Left for the summary.
_SPARE_BYTES = 10_000


class ReplayWriter:
    """Each clip goes to the disk at once. If that fails, `complain` is told, once, and the round goes on."""

    def __init__(
        self, path: Path, header: Header, complain: Callable[[str], None], on_disk: bool = True
    ) -> None:
        """With `on_disk` false, nothing is written until `write` is called."""
        self.path = path
        self.header = header
        self.complain = complain
        self.ticks = 0
        self._bytes = bytearray()
        self._unpacked = 0
        self._full = False
        self._on_disk = on_disk
        self._append(container.preamble() + container.packed(header.content()))

    def keep(self, clip: Clip) -> None:
        if self._full:
            return
        block = container.packed(encode(clip))
        self._unpacked += (length := container.unpacked_length(block))
        self._full = (
            self.ticks + len(clip.checks) > MOST_TICKS
            or len(self._bytes) + len(block) > container.LIMIT - _SPARE_BYTES
            or self._unpacked > container.UNPACKED_LIMIT - container.BLOCK_LIMIT
            or length > container.BLOCK_LIMIT
        )
        if self._full:
            self.complain(f"{self.path.name} is as long as a replay can be; the rest is not recorded")
        else:
            self.ticks += len(clip.checks)
            self._append(block)

    def write(self, path: Path, result: Result | None) -> bool:
        """A whole replay of the clips so far. True if it could be written."""
        summary = Summary(ticks=self.ticks, result=None if self._full else result)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and not path.is_file():  # Such as /dev/null, which must not be replaced.
                return False
            replace_file(path, container.finished(bytes(self._bytes), summary))
        except OSError as error:
            self.complain(f"{path}: cannot be written: {error.strerror}")
            return False
        return True

    def _append(self, data: bytes) -> None:
        mode = "ab" if self._bytes else "wb"
        self._bytes += data
        if not self._on_disk:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open(mode) as file:
                file.write(data)
        except OSError as error:
            self._on_disk = False
            self.complain(f"{self.path}: cannot be written: {error.strerror}")
