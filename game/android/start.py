"""What must happen on a phone before the game is imported. It needs no compiled module until it is done."""

import faulthandler
import os
import sys
from contextlib import suppress
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any, TextIO

from game.android import EXTERNAL_FILES, START_LOG

_LONGEST_LOG = 1_000_000


def prepare_android() -> None:
    # From Android 11, USB and adb reach the game's files by their group, which an app's own mask shuts out.
    os.umask(0o007)
    keep_start_log()
    describe_python_build()
    find_libraries_on_any_thread()
    import ctypes  # noqa: F401 (numpy would try it first, and hide why it failed)


def keep_start_log() -> None:
    """Copy standard error into the user's folder. Its usual path is taken, as ctypes may be what fails."""
    path = Path(os.environ.get("EXTERNAL_STORAGE", "/sdcard"), EXTERNAL_FILES, START_LOG)
    with suppress(OSError):
        log = path.open("w", encoding="utf-8", errors="backslashreplace", buffering=1)
        faulthandler.enable(log)
        sys.stderr = _CopiedStream(sys.stderr, log)


def describe_python_build() -> None:
    """Later 3.13s ask `sysconfig` for Python's library as ctypes is imported, and no package has its data."""
    data = ModuleType("_sysconfigdata_wingover")
    library = f"libpython{sys.version_info.major}.{sys.version_info.minor}.so"
    data.__dict__["build_time_vars"] = {"LDLIBRARY": library}
    sys.modules[data.__name__] = data
    os.environ["_PYTHON_SYSCONFIGDATA_NAME"] = data.__name__


def find_libraries_on_any_thread() -> None:
    """Panda3D's own finder asks Java, which knows only the main thread. Modes load on another."""
    for place, finder in enumerate(sys.meta_path):
        if getattr(finder, "__name__", "") == "AndroidExtensionFinder":
            sys.meta_path[place] = _LibraryFinder()


class _LibraryFinder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        # The manifest has the libraries unpacked, and Panda3D's launcher names their folder here.
        library = Path(sys.platlibdir, f"libpy.{name}.so")
        if not library.exists():
            return None
        return ModuleSpec(name, ExtensionFileLoader(name, str(library)), origin=str(library))


class _CopiedStream:
    def __init__(self, stream: TextIO, copy: TextIO) -> None:
        self._stream = stream
        self._copy = copy

    def write(self, text: str) -> int:
        with suppress(OSError):
            if self._copy.tell() < _LONGEST_LOG:
                self._copy.write(text)
        return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
