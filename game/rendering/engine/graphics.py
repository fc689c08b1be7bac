"""Asks what the machine can draw with, and speaks to its driver."""

import ctypes
import os
import sys
from functools import cache

from panda3d.core import (
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsPipe,
    GraphicsPipeSelection,
    WindowProperties,
)

from game.errors import UserError
from game.platform import ON_ANDROID, silenced

_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "gdi generic", "basic render")
#: The share of the screen, each way, that leaves room for a title bar and a task bar.
_USABLE_SHARE = 0.88
_SMALLEST = (320, 180)


@cache
def _pipe_to(display: str | None) -> GraphicsPipe | None:
    """It is kept open: an X server that loses its last client resets, and refuses the next for a moment."""
    with silenced():
        return GraphicsPipeSelection.get_global_ptr().make_default_pipe()


def open_display() -> GraphicsPipe:
    pipe = _pipe_to(os.environ.get("DISPLAY"))
    # With no X server, Panda3D falls back on a pipe that can only draw off screen.
    # With DISPLAY unset it tries :0, which may be someone else's screen.
    unnamed = sys.platform == "linux" and not os.environ.get("DISPLAY")
    if (
        unnamed
        or pipe is None
        or not pipe.is_valid()
        or not pipe.get_supported_types() & GraphicsPipe.OT_window
    ):
        hint = " (is DISPLAY set, and libGL installed?)" if sys.platform == "linux" else ""
        raise UserError(f"no display to open a window on{hint}; `wingover sim` runs without one")
    return pipe


def first_window_size(usual: tuple[int, int], pipe: GraphicsPipe) -> tuple[int, int]:
    """Enlarged as the desktop enlarges everything, but no larger than sits well on the screen.

    Panda3D's zoom is Xft.dpi, or Windows's DPI, over 96. On macOS it is 1, as sizes there are in points.
    """
    return _scaled(usual, pipe.get_display_zoom(), pipe)


def fitted_window_size(chosen: tuple[int, int], pipe: GraphicsPipe) -> tuple[int, int]:
    """The player's size, unless this screen is smaller."""
    fits = chosen[0] <= pipe.get_display_width() and chosen[1] <= pipe.get_display_height()
    return chosen if fits else _scaled(chosen, 1, pipe)


def _scaled(size: tuple[int, int], zoom: float, pipe: GraphicsPipe) -> tuple[int, int]:
    width, height = size
    if pipe.get_display_width():  # It is 0 where Panda3D cannot tell.
        most = min(pipe.get_display_width() / width, pipe.get_display_height() / height)
        zoom = min(zoom, most * _USABLE_SHARE)
    return max(round(width * zoom), _SMALLEST[0]), max(round(height * zoom), _SMALLEST[1])


def describe_gpu(pipe: GraphicsPipe) -> str:
    """The renderer and its GL version, or "" if it gives no context."""
    engine = GraphicsEngine.get_global_ptr()
    size = WindowProperties()
    size.set_size(8, 8)
    with silenced():
        flags = GraphicsPipe.BF_refuse_window
        buffer = engine.make_output(pipe, "probe", 0, FrameBufferProperties(), size, flags)
        engine.open_windows()
        if buffer is None:
            return ""
        description = (
            f"{buffer.get_gsg().get_driver_renderer()}, OpenGL {buffer.get_gsg().get_driver_version()}"
        )
        engine.remove_window(buffer)
    return description


def flush_drawing() -> None:
    """Have the frame drawn while the next is worked out. Mesa would wait for the swap, which comes later.

    Panda3D 1.10 has no call for it, and ignores its own `gl-force-flush`.
    """
    if sys.platform == "linux" and not ON_ANDROID:
        _gl_library().glFlush()


@cache
def _gl_library() -> ctypes.CDLL:
    return ctypes.CDLL("libGL.so.1")


def is_real_gpu(description: str) -> bool:
    return bool(description) and not any(word in description.lower() for word in _SOFTWARE_RENDERERS)
