"""A window that nobody sees, and that needs no display."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from panda3d.core import (
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    WindowProperties,
    load_prc_file_data,
)

from game.errors import UserError
from game.files.pictures import Pixels
from game.platform import STAND_INS, silenced
from game.rendering.engine.graphics import is_real_gpu, open_display
from game.rendering.engine.window import Window, start_ursina

#: Without threads, Mesa's software renderer works on in a forked process, as a vector environment is.
#: Its cache of shaders has a thread too, and would write in the user's home.
_MESA_SETTINGS = {"LP_NUM_THREADS": "0", "MESA_SHADER_CACHE_DISABLE": "true"}
_EGL = "p3headlessgl"


class OffscreenWindow(Window):
    """It takes the place of the one window that a process can have."""

    def __init__(self) -> None:
        with _borrowed_process():
            self._uses_egl = _choose_pipe()
            super().__init__((64, 64), audible=False)
            self.pixels()  # The driver reads its settings as it first draws.
        self.survives_fork = self._uses_egl and not is_real_gpu(self.output.get_gsg().get_driver_renderer())

    def _open(self, size: tuple[int, int], smooth_edges: bool) -> Any:
        """Ursina's own buffer cannot change its size, so its cameras are moved to one that can."""
        self.app = start_ursina(size, False, self.dialect != "desktop", smooth_edges, "offscreen")
        from ursina import camera

        host = self.app.win
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 0)
        wanted.set_depth_bits(24)
        flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
        shape = WindowProperties(size=size)
        engine = self.app.graphicsEngine
        buffer = engine.make_output(self.app.pipe, "picture", 0, wanted, shape, flags, host.get_gsg(), host)
        camera.display_region = _moved(camera.display_region, buffer)
        camera.ui_display_region = _moved(camera.ui_display_region, buffer)
        return buffer

    def resize(self, size: tuple[int, int]) -> None:
        self.output.set_size(*size)
        self.follow_size()

    def pixels(self) -> Pixels:
        """Draw a frame, and give its rows of RGB, top row first."""
        self.output.set_clear_color(self.app.win.get_clear_color())  # Views set that of Ursina's own.
        self.app.graphicsEngine.render_frame()
        width, height = self.size
        data = self.output.get_screenshot().get_ram_image_as("RGB")
        return np.frombuffer(data, np.uint8).reshape(height, width, 3)[::-1].copy()


def _moved(region: Any, buffer: GraphicsOutput) -> Any:
    moved = buffer.make_display_region()
    moved.set_sort(region.get_sort())
    moved.set_camera(region.get_camera())
    region.set_active(False)
    return moved


def _choose_pipe() -> bool:
    """True for EGL, which Linux can use with no display. Other systems draw off screen as they are."""
    if sys.platform != "linux":
        return False
    with silenced():
        pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe(_EGL)
    if pipe and pipe.is_valid():
        load_prc_file_data("", f"load-display {_EGL}")
        return True
    try:
        open_display()
    except UserError:
        raise UserError(
            "a screenshot needs EGL or a display; on Debian or Ubuntu, install libegl1 and libgl1-mesa-dri"
        ) from None
    return False


@contextmanager
def _borrowed_process() -> Iterator[None]:
    """The process is another program's, so its environment and its modules are put back afterward."""
    variables = {name: os.environ.get(name) for name in _MESA_SETTINGS}
    modules = {name: sys.modules[name] for name in STAND_INS if name in sys.modules}
    os.environ.update(_MESA_SETTINGS)
    try:
        yield
    finally:
        for name, value in variables.items():
            os.environ.pop(name)
            os.environ.update({} if value is None else {name: value})
        for name in STAND_INS:
            sys.modules.pop(name, None)
        sys.modules.update(modules)
