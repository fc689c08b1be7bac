"""Compiles and works standin.c."""

import ctypes
import subprocess
from pathlib import Path

#: Android's own jni.h, from Debian's android-libnativehelper-dev.
JNI_HEADER = Path("/usr/include/android/nativehelper/jni.h")
DOWN, UP, MOVE, CANCEL, ANOTHER_DOWN, ANOTHER_UP, HOVER = 0, 1, 2, 3, 5, 6, 7
TOUCHSCREEN, MOUSE, KEYBOARD = 0x1002, 0x2002, 0x101
GAMEPAD, JOYSTICK, DPAD = 0x401, 0x1000010, 0x201
BACK, VOLUME_UP = 4, 24
#: As the NDK's keycodes.h and input.h name and number them.
KEYS = {"DPAD_UP": 19, "DPAD_DOWN": 20, "DPAD_LEFT": 21, "DPAD_RIGHT": 22, "MENU": 82, "1": 188, "8": 195}
KEYS |= {"A": 96, "B": 97, "X": 99, "Y": 100, "L1": 102, "R1": 103, "L2": 104, "R2": 105}
KEYS |= {"THUMBL": 106, "THUMBR": 107, "START": 108, "SELECT": 109}
AXES = {"X": 0, "Y": 1, "Z": 11, "RX": 12, "RY": 13, "RZ": 14, "HAT_X": 15, "HAT_Y": 16}
AXES |= {"LTRIGGER": 17, "RTRIGGER": 18, "GAS": 22, "BRAKE": 23}


def compile_into(folder):
    source = Path(__file__).with_suffix(".c")
    for name, inputs in (
        ("libandroid.so", [f"-I{JNI_HEADER.parent}", source]),
        ("libp3android.so", ["-Wl,--no-as-needed", folder / "libandroid.so"]),  # It finds the app in there.
    ):
        subprocess.run(
            ["cc", "-shared", "-fPIC", f"-Wl,-soname,{name}", "-o", folder / name, *inputs], check=True
        )
    return folder


class Android:
    def __init__(self, folder):
        # Once loaded, the game finds them by their bare names.
        self.library = ctypes.CDLL(str(Path(folder, "libandroid.so")))
        ctypes.CDLL(str(Path(folder, "libp3android.so")))
        self.library.reset()

    def get(self, name):
        return ctypes.c_int.in_dll(self.library, name).value

    def set(self, name, *values):
        (ctypes.c_int * len(values)).in_dll(self.library, name)[:] = values

    def motion(self, action, fingers, index=0, source=TOUCHSCREEN):
        """`fingers` gives each id's place, in the order of their indices."""
        ids = (ctypes.c_int32 * len(fingers))(*fingers)
        places = (ctypes.c_float * (2 * len(fingers)))(
            *(part for place in fingers.values() for part in place)
        )
        return self.library.send_input(2, source, action | index << 8, 0, len(fingers), ids, places)

    def key(self, code):
        return [self.library.send_input(1, KEYBOARD, action, code, 0, None, None) for action in (DOWN, UP)]

    def button(self, name, *actions, device=7, source=GAMEPAD | KEYBOARD):
        return [
            self.library.send_pad_input(1, source, action, KEYS[name], device, None)
            for action in actions or (DOWN, UP)
        ]

    def sticks(self, action=MOVE, device=7, **axes):
        """Every event carries all of a pad's axes. Those that are not named are at 0."""
        values = (ctypes.c_float * 64)()
        for name, value in axes.items():
            values[AXES[name]] = value
        return self.library.send_pad_input(2, JOYSTICK, action, 0, device, values)

    def hold(self, *upward):
        for _ in range(50):  # More than the game takes at a time.
            self.library.send_sample(*map(ctypes.c_float, upward))
