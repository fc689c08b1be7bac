"""A file of the user's that survives a kill, a full disk, damage and a second copy of the game."""

import glob
import itertools
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.errors import UserError
from game.files.schema import NewerFormatError
from game.files.text import MEGABYTE, read_text

LIMIT = MEGABYTE
_LOCK_PATIENCE_SECONDS = 2
#: On Windows, a virus scanner or an indexer holds a new file for a moment. The pauses between tries:
_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7) if sys.platform == "win32" else ()
#: No write takes this long, so an older draft was left by a game that was killed.
_STALE_SECONDS = 3600


class SavedFile:
    def __init__(self, path: Path, check: Callable[[str], object], tell: Callable[[str], None]) -> None:
        """`check` raises a `UserError` for a text that cannot be used."""
        self.path = path
        self.backup = path.with_name(f"{path.name}.bak")
        self.check = check
        self.tell = tell

    def read(self) -> str | None:
        """The file's text, or the last good copy's if it is missing or unusable. None if there is neither."""
        with suppress(OSError, UserError):
            return self._checked(self.path)
        try:
            if not (self.path.exists() or self.backup.exists()):
                return None
            with self._locked():
                return self._recovered()
        except OSError as error:
            self.tell(f"{self.path} could not be used: {error.strerror}")
        with suppress(OSError, UserError):
            return self._checked(self.backup)
        return None

    def update(self, change: Callable[[str | None], str]) -> bool:
        """Apply a change to what is on disk now, which another copy of the game may have altered."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._locked():
                for path in (self.path.resolve(), self.backup.resolve()):
                    _clear_drafts(path.parent, glob.escape(path.name))
                text = change(self._recovered())
                replace_file(self.path, text)
                with suppress(OSError):  # The change itself is saved, and must not be made twice.
                    replace_file(self.backup, text)
        except OSError as error:
            self.tell(f"{self.path} could not be saved: {error.strerror}")
            return False
        return True

    @contextmanager
    def _locked(self) -> Iterator[None]:
        import filelock  # Most runs never save.

        lock = filelock.FileLock(self.path.with_name(f".{self.path.name}.lock"))
        with ExitStack() as held:
            try:
                held.enter_context(lock.acquire(_LOCK_PATIENCE_SECONDS, poll_interval=0.002))
            except filelock.Timeout:
                raise OSError(0, "another copy of the game is holding it") from None
            except OSError:  # Some network drives have no locks; saving without one beats not saving.
                pass
            yield

    def _recovered(self) -> str | None:
        """The file's text, after putting the last good copy in its place if need be."""
        text = self._text_or_set_aside(self.path)
        if text is not None:
            return text
        text = self._text_or_set_aside(self.backup)
        if text is not None:
            self.tell(f"{self.path.name} is restored from its last good copy, {self.backup.name}")
            replace_file(self.path, text)
        return text

    def _checked(self, path: Path) -> str:
        try:
            text = read_text(path, LIMIT)
        except UserError as error:
            if isinstance(error.__cause__, OSError):  # Missing, held or forbidden, which is not damaged.
                raise error.__cause__ from None
            raise
        self.check(text)
        return text

    def _text_or_set_aside(self, path: Path) -> str | None:
        try:
            return _retried(lambda: self._checked(path))
        except FileNotFoundError:
            return None
        except UserError as error:
            label = "newer" if isinstance(error, NewerFormatError) else "damaged"
            reason = str(error).removeprefix(f"{path}: ")
        names = (path.with_name(f"{path.name}.{label}-{number}") for number in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        _retried(lambda: path.rename(aside))
        self.tell(f"{path.name} is set aside as {aside}: {reason}")
        return None


def replace_file(path: Path, content: str | bytes) -> None:
    """The file is at every moment either wholly old or wholly new."""
    target = path.resolve()  # A link to the file stays a link.
    if target.suffix:
        _clear_drafts(target.parent, f"*{glob.escape(target.suffix)}", _STALE_SECONDS)
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content.replace("\n", os.linesep).encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        _retried(lambda: draft.replace(target))
    finally:
        with suppress(OSError):
            draft.unlink()


def _clear_drafts(folder: Path, names: str, least_age: float | None = None) -> None:
    """Delete the left-over drafts of the files that match a pattern."""
    for draft in folder.glob(f".{names}.*.tmp"):
        with suppress(OSError):
            stale = least_age is None or time.time() - draft.stat().st_mtime > least_age
            if stale and draft.suffixes[-2][1:].isdigit():
                draft.unlink()


def _retried[T](operation: Callable[[], T]) -> T:
    for pause in _RETRY_SECONDS:
        try:
            return operation()
        except PermissionError:
            time.sleep(pause)
    return operation()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Makes the file's folders, and names the cause of a failure."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from error


def write_new(path: Path, text: str) -> None:
    """A file to start from. It never replaces one."""
    with writing(path), path.open("x", encoding="utf-8") as file:
        file.write(text)
