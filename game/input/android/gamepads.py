"""Gamepads, under the names that they have on a desktop. Panda3D drops their events on Android.

Android sends no word that a pad has gone. It lifts each of its keys that was down, and cancels its motion.
"""

import ctypes
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from game.files.settings import Settings
from game.input.signals import Signal, changes, shaped_axis, strongest

#: AINPUT_SOURCE_GAMEPAD and AINPUT_SOURCE_JOYSTICK. Each shares its low bits with other sources.
_GAMEPAD, _JOYSTICK = 0x401, 0x1000010
_KEY_DOWN = 0
_MOTION_CANCEL = 3
#: AMOTION_EVENT_AXIS_*.
_X, _Y, _Z, _RX, _RY, _RZ, _HAT_X, _HAT_Y = 0, 1, 11, 12, 13, 14, 15, 16
_LTRIGGER = 17
_RTRIGGER = 18
_GAS = 22
_BRAKE = 23
_AXES = (_X, _Y, _Z, _RX, _RY, _RZ, _HAT_X, _HAT_Y, _LTRIGGER, _RTRIGGER, _GAS, _BRAKE)
#: What Panda3D takes the buttons of a pad that it does not know to be, in order.
_NUMBERED = "face_a face_b face_x face_y lshoulder rshoulder back start lstick rstick"
#: AKEYCODE_BUTTON_*. Those from BUTTON_1, which is 188, are of a pad that Android does not know.
_BUTTONS = {
    96: "face_a",
    97: "face_b",
    98: "face_c",
    99: "face_x",
    100: "face_y",
    101: "face_z",
    102: "lshoulder",
    103: "rshoulder",
    104: "left_trigger+",
    105: "right_trigger+",
    106: "lstick",
    107: "rstick",
    108: "start",
    109: "back",
    **dict(enumerate(_NUMBERED.split(), start=188)),
}
#: AKEYCODE_DPAD_* and AKEYCODE_MENU, which keyboards send as well.
_SHARED_KEYS = {19: "dpad_up", 20: "dpad_down", 21: "dpad_left", 22: "dpad_right", 82: "start"}


@dataclass
class _Pad:
    buttons: frozenset[str] = frozenset()
    axes: dict[int, float] = field(default_factory=lambda: dict.fromkeys(_AXES, 0.0))
    #: A pad that Android has no layout for may give its triggers as Z and Rz, which then rest at -1.
    has_z_triggers: bool | None = None
    #: Many pads send a trigger's key as soon as it is touched, which would hide how far it is pulled.
    has_analogue_triggers: bool = False

    def move(self, axes: dict[int, float]) -> None:
        if self.has_z_triggers is None:
            self.has_z_triggers = max(axes[_Z], axes[_RZ]) < -0.9
        if self.has_z_triggers:
            axes |= {_LTRIGGER: (axes[_Z] + 1) / 2, _RTRIGGER: (axes[_RZ] + 1) / 2}
            axes |= {_Z: axes[_RX], _RZ: axes[_RY]}
        self.axes = axes
        self.has_analogue_triggers |= any(axes[axis] for axis in (_LTRIGGER, _RTRIGGER, _GAS, _BRAKE))

    def centre(self) -> None:
        self.axes = dict.fromkeys(_AXES, 0.0)

    def readings(self, settings: Settings) -> Iterator[Signal]:
        axes = self.axes
        for name in sorted(self.buttons):
            if not (self.has_analogue_triggers and name.endswith("_trigger+")):
                yield Signal(f"pad:{name}", 1)
        hat = {"left": -axes[_HAT_X], "right": axes[_HAT_X], "up": -axes[_HAT_Y], "down": axes[_HAT_Y]}
        yield from (Signal(f"pad:dpad_{way}", 1) for way, push in hat.items() if push > 0.5)
        deflections = {
            "left_x": axes[_X],
            "left_y": -axes[_Y],
            "right_x": axes[_Z],
            "right_y": -axes[_RZ],
            "left_trigger": max(axes[_LTRIGGER], axes[_BRAKE]),
            "right_trigger": max(axes[_RTRIGGER], axes[_GAS]),
        }
        for name, deflection in deflections.items():
            yield from shaped_axis(f"pad:{name}", deflection, settings)


class Gamepads:
    def __init__(self, ndk: ctypes.CDLL) -> None:
        self._ndk = ndk
        self._pads: defaultdict[int, _Pad] = defaultdict(_Pad)
        #: The pads after each event since the last poll, so that a tap between two frames counts.
        self._history: list[list[_Pad]] = []
        self._values: dict[str, float] = {}

    def take_key(self, event: int) -> bool:
        """False if it is not a pad's."""
        ndk = self._ndk
        code = ndk.AKeyEvent_getKeyCode(event)
        is_from_pad = self._comes_from(event, _GAMEPAD) or self._comes_from(event, _JOYSTICK)
        name = _BUTTONS.get(code) or (_SHARED_KEYS.get(code) if is_from_pad else None)
        if name is None:
            return False
        pad = self._pads[ndk.AInputEvent_getDeviceId(event)]
        if ndk.AKeyEvent_getAction(event) == _KEY_DOWN:
            pad.buttons |= {name}
        else:
            pad.buttons -= {name}
        self._record()
        return True

    def take_motion(self, event: int) -> bool:
        """False if it is not a pad's."""
        if not self._comes_from(event, _JOYSTICK):
            return False
        ndk = self._ndk
        pad = self._pads[ndk.AInputEvent_getDeviceId(event)]
        if ndk.AMotionEvent_getAction(event) == _MOTION_CANCEL:  # It still carries the last positions.
            pad.centre()
        else:
            pad.move({axis: ndk.AMotionEvent_getAxisValue(event, axis, 0) for axis in _AXES})
        self._record()
        return True

    def release_all(self) -> None:
        """For when the app loses the focus."""
        for pad in self._pads.values():
            pad.buttons = frozenset()
            pad.centre()
        self._history = [[]]

    def poll(self, settings: Settings) -> list[Signal]:
        signals = []
        for pads in self._history:
            values = strongest(signal for pad in pads for signal in pad.readings(settings))
            signals += changes(self._values, values)
            self._values = values
        self._history = []
        return signals

    def _record(self) -> None:
        self._history.append([replace(pad) for pad in self._pads.values()])

    def _comes_from(self, event: int, source: int) -> bool:
        return self._ndk.AInputEvent_getSource(event) & source == source
