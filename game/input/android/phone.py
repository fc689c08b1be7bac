"""The phone's own devices, together. The game does without them wherever they cannot be had."""

import ctypes
import time
from collections.abc import Callable
from pathlib import Path

from game.android import ndk
from game.android.accelerometer import Accelerometer, Reading, on_screen
from game.android.crash_guard import CrashGuard
from game.android.java import Java
from game.android.screen import Insets, covered_edges, quarter_turns
from game.input.android.fingers import Fingers
from game.input.android.gamepads import Gamepads
from game.platform import ON_ANDROID

_KEEP_SCREEN_ON = 0x80
#: Android sends no event when a phone is turned from one landscape to the other.
_ASK_EVERY_SECONDS = 0.25


class Phone:
    def __init__(self, library: ctypes.CDLL, app: ndk.NativeApp) -> None:
        self._library = library
        self._activity = app.activity
        self._java = Java(app.activity.contents.vm)
        self._accelerometer = Accelerometer(library)
        self._quarter_turns: int | None = None
        self._next_asking = 0.0
        self._awake = False
        self.insets: Insets = (0, 0, 0, 0)
        self.gamepads = Gamepads(library)
        # Last, so that a failure above leaves Panda3D its finger.
        self.fingers = Fingers(library, app, self.gamepads)

    def follow(self, in_front: bool, playing: bool) -> None:
        """Once a frame. The screen is kept on in play, as steering by tilt does not touch it."""
        self._accelerometer.switch(in_front)
        self._accelerometer.read()  # A full queue would drop the newest samples.
        if not in_front:
            self.gamepads.release_all()
        if playing != self._awake:
            self._awake = playing
            added, removed = (_KEEP_SCREEN_ON, 0) if playing else (0, _KEEP_SCREEN_ON)
            self._library.ANativeActivity_setWindowFlags(self._activity, added, removed)
        if in_front and time.monotonic() >= self._next_asking:
            self._next_asking = time.monotonic() + _ASK_EVERY_SECONDS
            self._quarter_turns = quarter_turns(self._java, self._activity.contents.clazz)
            self.insets = covered_edges(self._java, self._activity.contents.clazz)

    def gravity(self) -> Reading | None:
        """A `Sensor` for tilt. With no rotation known it gives nothing, rather than steer the wrong way."""
        reading = self._accelerometer.read()
        return (
            None
            if reading is None or self._quarter_turns is None
            else on_screen(reading, self._quarter_turns)
        )

    def close(self) -> None:
        self._accelerometer.switch(False)
        self.fingers.close()


def open_phone(folder: Path, tell: Callable[[str], None]) -> Phone | None:
    """Call it once the window is open. `folder` keeps the record of a crash."""
    guard = CrashGuard(folder)
    try:
        if guard.crashed_before():
            tell("Multi-touch, pads and tilt crashed on this device, so the game is using one finger")
            return None
        library, app = ndk.load()
        guard.watch()
        return Phone(library, app)
    except OSError as error:
        if ON_ANDROID:
            tell(f"No multi-touch, pads or tilt ({error}), so the game is using one finger")
        return None
