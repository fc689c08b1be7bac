"""Opens Ursina's window, with the parts that cost time or fail on phones switched off."""

import gc
import sys
from typing import Any

from panda3d.core import (
    AntialiasAttrib,
    AudioManager,
    DisplayRegion,
    Filename,
    NodePath,
    PNMImage,
    Shader,
    TransparencyAttrib,
    WindowProperties,
    load_prc_file_data,
)

from game.errors import UserError
from game.files.engine_import import import_ursina
from game.files.folders import ICONS
from game.platform import ON_ANDROID, hide_what_android_lacks, quick_stack, silenced
from game.rendering.engine.glsl import dialect_for, program
from game.rendering.engine.graphics import flush_drawing, open_display
from game.rendering.engine.lettering import Lettering
from game.rendering.engine.scaled_scene import ScaledScene

#: Boxes cull flat land more closely than spheres. Software GL takes 0.2 s to make its first mipmaps.
#: Poses seldom repeat, so caching them is all cost.
_CONFIGURATION = """
notify-level-audio fatal
model-cache-dir
loader-support-entry-points false
notify-level error
notify-level-device fatal
default-directnotify-level error
depth-bits 24
alpha-bits 0
bounds-type box
transform-cache false
driver-generate-mipmaps false
"""
#: Above this window height, in pixels, letters are rendered at twice the resolution.
_TALL_WINDOW = 1200


class Window:
    """There can be only one in a process. It prepares for Ursina, and only then imports it."""

    def __init__(
        self, size: tuple[int, int], mobile: bool = False, smooth_edges: bool = False, audible: bool = True
    ) -> None:
        load_prc_file_data("", f"audio-library-name {'p3openal_audio' if audible else 'null'}")
        self.mobile = mobile or ON_ANDROID
        self.dialect = dialect_for(self.mobile)
        self.output = self._open(size, smooth_edges)
        from ursina import camera

        from game.rendering.engine.entities import Entities

        self.camera = camera
        self.entities = Entities(self.shader)
        self.sound_device: AudioManager | None = (
            self.app.sfxManagerList[0] if self.app.sfxManagerIsValidList[0] else None
        )
        self.closed = False
        self.smooth_edges = smooth_edges
        # Ursina's handler prints, and moves its editor's widgets, which do not exist here.
        self.app.ignore("aspectRatioChanged")
        self.app.userExit = self._note_closed
        if smooth_edges:
            self.app.render.set_antialias(AntialiasAttrib.M_multisample, 1)  # Over Ursina's own setting.
        #: The root of all 2D drawing: screen heights from the top left, with y running negative.
        self.interface: NodePath = camera.ui_camera.attach_new_node("interface")
        self.interface.set_depth_test(False)
        self.interface.set_depth_write(False)
        self.interface.set_two_sided(True)
        self.interface.set_bin("unsorted", 0)
        # Not Ursina's usual M_dual, which gives a black screen on GLES and core GL.
        self.interface.set_transparency(TransparencyAttrib.M_alpha)
        self.interface.set_shader(self.shader("plain"))
        #: The share of the window's width and height at which the scene is drawn. The interface stays sharp.
        self.render_scale = 1.0
        self._scene = ScaledScene(self.output, camera.display_region, self.interface, self.shader("map"))
        #: Pixels at the left, top, right and bottom that are left blank, as under a phone's camera.
        self.insets: tuple[int, ...] = (0, 0, 0, 0)
        #: In pixels, of the part that is drawn on.
        self.size = (0, 0)
        self._corner = (0, 0)
        self._margins: list[DisplayRegion] = []
        self._fitted_to: tuple[int, ...] = ()
        self.follow_size()

    def _open(self, size: tuple[int, int], smooth_edges: bool) -> Any:
        """Start Ursina, and return what is drawn on."""
        if not ON_ANDROID:
            open_display()
        self.app = start_ursina(size, self.mobile, self.dialect != "desktop" and not ON_ANDROID, smooth_edges)
        icon = Filename.from_os_specific(
            str(ICONS / ("window.ico" if sys.platform == "win32" else "icon-256.png"))
        )
        if not ON_ANDROID:  # There, Panda3D's builds of November 2025 crash as a title is set.
            self.app.win.request_properties(WindowProperties(title="Wingover", icon_filename=icon))
        self._properties = self.app.win.get_properties()
        gc.freeze()  # What exists by now stays to the end. Looking through it made a collection take 35 ms.
        return self.app.win

    def shader(self, name: str) -> Shader:
        return program(name, self.dialect)

    @property
    def aspect(self) -> float:
        return self.size[0] / self.size[1]

    @property
    def minimized(self) -> bool:
        return bool(self._properties.get_minimized())

    @property
    def has_focus(self) -> bool:
        return bool(self._properties.get_foreground()) and not self.minimized

    def follow_size(self) -> bool:
        """Fit the interface to the window. True if its size has changed."""
        width = max(self.output.get_x_size(), 1)
        height = max(self.output.get_y_size(), 1)
        if (width, height, *self.insets) == self._fitted_to:
            return False
        self._fitted_to = (width, height, *self.insets)
        # A third at most: an on-screen keyboard counts as an inset too.
        left, top, right, bottom = map(min, self.insets, (width // 3, height // 3) * 2)
        size = (width - left - right, height - top - bottom)
        self._corner = (left, top)
        self._draw_within(left / width, 1 - right / width, bottom / height, 1 - top / height)
        if not self.size[1] or (size[1] > _TALL_WINDOW) != (self.size[1] > _TALL_WINDOW):
            self.lettering = Lettering(detail=2 if size[1] > _TALL_WINDOW else 1)
        self.size = size
        self.camera.ui_lens.set_film_size(self.aspect, 1)
        self.interface.set_pos(-self.aspect / 2, 0.5, 0)
        return True

    def fractions_at(self, x: float, y: float) -> tuple[float, float]:
        """Where a pixel of the window lies in the part that is drawn on."""
        return (x - self._corner[0]) / self.size[0], (y - self._corner[1]) / self.size[1]

    def request(self, **properties: Any) -> None:
        self.output.request_properties(WindowProperties(**properties))

    def set_fullscreen(self, fullscreen: bool, windowed_size: tuple[int, int]) -> None:
        display = (self.app.pipe.get_display_width(), self.app.pipe.get_display_height())
        if not ON_ANDROID:
            self.request(fullscreen=fullscreen, size=display if fullscreen else windowed_size)

    def step(self) -> None:
        """Take in the window's events and draw one frame."""
        self._scene.fit(self.size, self.render_scale)
        self.app.step()
        flush_drawing()
        self._properties = self.output.get_properties()

    def screenshot(self) -> PNMImage:
        picture = PNMImage()
        for _ in range(2):  # Both buffers then hold this frame, whichever the driver reads from.
            self.app.graphicsEngine.render_frame()
        self.output.get_screenshot(picture)
        return picture

    def _draw_within(self, left: float, right: float, bottom: float, top: float) -> None:
        """In fractions of the window from its bottom left. The rest is black."""
        for region in (self.camera.display_region, self.camera.ui_display_region):
            region.set_dimensions(left, right, bottom, top)
        for margin in self._margins:
            self.output.remove_display_region(margin)
        sides = ((0, left, 0, 1), (right, 1, 0, 1), (0, 1, 0, bottom), (0, 1, top, 1))
        self._margins = [
            self.output.make_display_region(*at) for at in sides if at[0] < at[1] and at[2] < at[3]
        ]
        for margin in self._margins:
            margin.set_clear_color_active(True)
            margin.set_clear_color((0, 0, 0, 1))

    def _note_closed(self) -> None:
        self.closed = True


def start_ursina(
    size: tuple[int, int], mobile: bool, core_profile: bool, smooth_edges: bool, kind: str = "onscreen"
) -> Any:
    load_prc_file_data("", _CONFIGURATION)
    if core_profile:  # macOS has modern GLSL only here, and Mesa then accepts GLSL ES as well.
        load_prc_file_data("", "gl-version 3 2")
    if smooth_edges:
        load_prc_file_data("", "framebuffer-multisample true\nmultisamples 4")
    if ON_ANDROID:  # Else Panda3D would bring back the status bar that the manifest's theme hides.
        load_prc_file_data("", "fullscreen true")
    if mobile:
        hide_what_android_lacks()
    import_ursina()
    import ursina.main

    try:
        # Ursina prints as it starts, and OpenAL and ALSA print dozens of lines if there is no device.
        with silenced(), quick_stack():
            ursina.window.make_editor_gui = lambda: None
            ursina.Entity.default_shader = None  # Its shaders are GLSL 130, which GLES and macOS reject.
            app = ursina.main.Ursina(
                title="Wingover",
                icon="",
                size=size,
                fullscreen=False,
                development_mode=False,
                window_type=kind,
            )
    except Exception as error:
        if "open window" not in str(error):
            raise
        raise UserError("the display gave no OpenGL window; are the graphics drivers installed?") from error
    ursina.camera.overlay.enabled = False  # An invisible full-screen quad: 13 ms a frame on software GL.
    for unused in (app.cam2d, app.cam2dp):  # Panda3D's own 2D layers; one clears the depth buffer again.
        unused.node().get_display_region(0).set_active(False)
    for event in app.get_all_accepting():  # Its key handling; `game.input` reads the keys.
        if event.startswith(("raw-", "button", "keystroke")):
            app.ignore(event)
    # Ursina's visit to every entity and its mouse ray; Panda3D's collisions, animations and sound.
    for task in ("update", "resetPrevTransform", "collisionLoop", "ivalLoop", "audioLoop"):
        app.taskMgr.remove(task)
    return app
