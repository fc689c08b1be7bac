"""What differs between desktop systems and Android, and what must happen before Ursina is imported."""

import ctypes
import gc
import inspect
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType, ModuleType

ON_ANDROID = sys.platform == "android" or hasattr(sys, "getandroidapilevel")
#: True in a packaged game, whose modules are inside its program.
FROZEN = hasattr(sys, "frozen")
#: Ursina imports these. The game uses nothing of theirs but a desktop's clipboard, and Android has none.
STAND_INS = ("gltf", "screeninfo", *(["pyperclip"] if ON_ANDROID else []))
#: Android lacks these too. `--mobile` makes importing them fail, as it would there.
ABSENT_ON_ANDROID = ("PIL", "tkinter", "rasterio")


def provide_stand_ins() -> None:
    for name in STAND_INS:
        sys.modules[name] = ModuleType(name)
    sys.modules["screeninfo"].__dict__["get_monitors"] = list


def hide_what_android_lacks() -> None:
    sys.modules.update(dict.fromkeys(ABSENT_ON_ANDROID))  # type: ignore[arg-type]


def return_freed_memory() -> None:
    """glibc keeps what the loading thread has freed, some 40 MB, unless it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Importing makes many objects and little garbage, so looking for any is time lost."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextmanager
def quick_stack() -> Iterator[None]:
    """Ursina's shaders ask `inspect` who made them. Its search for their source is half the import time."""

    def place_only(frame: FrameType, context: int = 1) -> inspect.Traceback:
        return inspect.Traceback(frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name, None, None)

    thorough, inspect.getframeinfo = inspect.getframeinfo, place_only  # type: ignore[assignment]
    try:
        yield
    finally:
        inspect.getframeinfo = thorough


@contextmanager
def silenced() -> Iterator[None]:
    """Discard all output for a while, that of C libraries such as ALSA and X11 too."""
    streams = [stream for stream in (sys.stdout, sys.stderr) if stream]
    for stream in streams:
        stream.flush()
    saved = {}
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        try:
            for descriptor in (1, 2):
                try:
                    saved[descriptor] = os.dup(descriptor)
                except OSError:  # A windowed program may have no console.
                    continue
                os.dup2(nowhere.fileno(), descriptor)
            yield
        finally:
            for stream in streams:
                stream.flush()
            for descriptor, copy in saved.items():
                os.dup2(copy, descriptor)
                os.close(copy)
