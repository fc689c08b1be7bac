"""Every finger, and Back. Panda3D gives only one finger, as the mouse, and lets Back end the app."""

import ctypes
from typing import NamedTuple

from components.seats import TouchPhase
from game.android.ndk import InputHandler, NativeApp
from game.input.android.gamepads import Gamepads
from game.input.signals import Signal

_KEY_EVENT = 1
_MOTION_EVENT = 2
_TOUCHSCREEN = 0x1002
_BACK_KEY = 4
_KEY_DOWN = 0
#: A motion's action, in its low byte. The byte above says which of the fingers went down or up.
_PHASES: dict[int, TouchPhase] = {0: "down", 1: "up", 2: "move", 3: "cancel", 5: "down", 6: "up"}


class Finger(NamedTuple):
    """In pixels from the top left of the whole window."""

    number: int
    phase: TouchPhase
    x: float
    y: float


class Fingers:
    """Stands before Panda3D's input handler. It hands a pad's events to `gamepads`, and the rest on."""

    def __init__(self, ndk: ctypes.CDLL, app: NativeApp, gamepads: Gamepads) -> None:
        self._ndk = ndk
        self._app = app
        self._gamepads = gamepads
        self._events: list[Finger | Signal] = []
        self._places: dict[int, tuple[float, float]] = {}
        self._theirs = InputHandler(app.on_input)
        self._ours = InputHandler(self._handle)
        # If this phone cannot call back into Python, let it crash here, where the guard knows the cause.
        self._ours(None, None)
        app.on_input = ctypes.cast(self._ours, ctypes.c_void_p).value

    def poll(self) -> list[Finger | Signal]:
        events = self._events
        self._events = []
        return events

    def close(self) -> None:
        if self._app.on_input:  # Panda3D clears it as its window closes, and it must stay clear.
            self._app.on_input = ctypes.cast(self._theirs, ctypes.c_void_p).value

    def _handle(self, app: int | None, event: int | None) -> int:
        """Returns 1 for an event that Android need do nothing more about."""
        if not event:
            return 0
        ndk = self._ndk
        kind = ndk.AInputEvent_getType(event)
        if kind == _KEY_EVENT and ndk.AKeyEvent_getKeyCode(event) == _BACK_KEY:
            self._events.append(Signal("key:escape", float(ndk.AKeyEvent_getAction(event) == _KEY_DOWN)))
            return 1
        if kind == _MOTION_EVENT and ndk.AInputEvent_getSource(event) & _TOUCHSCREEN == _TOUCHSCREEN:
            self._read_motion(event)
            return 1
        # A pad's event that was left unhandled would come back as Back or as an arrow key.
        if kind == _KEY_EVENT and self._gamepads.take_key(event):
            return 1
        if kind == _MOTION_EVENT and self._gamepads.take_motion(event):
            return 1
        return self._theirs(app, event)

    def _read_motion(self, event: int) -> None:
        ndk = self._ndk
        acting_index, action = divmod(ndk.AMotionEvent_getAction(event), 256)
        if action not in _PHASES:  # Such as a pen that hovers.
            return
        for index in range(ndk.AMotionEvent_getPointerCount(event)):
            # A finger's index shifts as others lift; its id does not.
            number = ndk.AMotionEvent_getPointerId(event, index)
            place = ndk.AMotionEvent_getX(event, index), ndk.AMotionEvent_getY(event, index)
            phase = _PHASES[action] if index == acting_index or _PHASES[action] == "cancel" else "move"
            if phase != "move" or place != self._places.get(number):
                self._events.append(Finger(number, phase, *place))
            self._places[number] = place
