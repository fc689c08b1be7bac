"""A file of the user's that survives a kill, a full disk, damage and a second copy of the game."""

import itertools
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.files.schema import NewerFormatError
from game.files.text import MEGABYTE, read_text
from game.mistakes import Mistake

LIMIT = MEGABYTE
_LOCK_PATIENCE_SECONDS = 2


class SavedFile:
    def __init__(self, path: Path, check: Callable[[str], object], tell: Callable[[str], None]) -> None:
        self.path, self.check, self.tell = path, check, tell
        self.backup = path.with_name(f"{path.name}.bak")

    def read(self) -> str | None:
        """The file's text, or the last good copy's if it is unusable. None if there is neither."""
        try:
            return self._current()
        except OSError as error:
            self.tell(f"{self.path} could not be used: {error.strerror}")
        with suppress(OSError, Mistake):
            return self._checked(self.backup)
        return None

    def update(self, change: Callable[[str | None], str]) -> bool:
        """Apply a change to what is on disk now, which another copy of the game may have altered."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with _locked(self.path.with_name(f".{self.path.name}.lock")):
                text = change(self._current())
                replace_file(self.path, text)
                with suppress(OSError):  # The change itself is saved, and must not be made twice.
                    replace_file(self.backup, text)
        except OSError as error:
            self.tell(f"{self.path} could not be saved: {error.strerror}")
            return False
        return True

    def _current(self) -> str | None:
        if not self.path.exists():
            return None
        text = self._text_or_set_aside(self.path)
        if (
            text is None
            and self.backup.exists()
            and (text := self._text_or_set_aside(self.backup)) is not None
        ):
            self.tell(f"The last good copy of {self.path.name} is in use")
            replace_file(self.path, text)
        return text

    def _checked(self, path: Path) -> str:
        text = read_text(path, LIMIT)
        self.check(text)
        return text

    def _text_or_set_aside(self, path: Path) -> str | None:
        try:
            return self._checked(path)
        except Mistake as mistake:
            if isinstance(mistake.__cause__, OSError):  # Locked or forbidden, which is not damaged.
                raise mistake.__cause__ from None
            label = "newer" if isinstance(mistake, NewerFormatError) else "damaged"
            reason = str(mistake).removeprefix(f"{path}: ")
        names = (path.with_name(f"{path.name}.{label}-{number}") for number in itertools.count(1))
        aside = path.rename(next(name for name in names if not name.exists()))
        self.tell(f"{path.name} is set aside as {aside}: {reason}")
        return None


def replace_file(path: Path, content: str | bytes) -> None:
    """The file is at every moment either wholly old or wholly new."""
    target = path.resolve()  # A link to the file stays a link.
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content.replace("\n", os.linesep).encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The system lets go of the lock when the file closes, even if the game is killed."""
    with path.open("a") as file:
        deadline = time.monotonic() + _LOCK_PATIENCE_SECONDS
        while not _take_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise OSError(0, "another copy of the game is holding it")
            time.sleep(0.002)
        yield


def _take_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # Some network drives have no locks; saving without one beats not saving.
        return True
    return True
