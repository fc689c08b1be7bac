"""The ctypes layer, against a stand-in written in C."""

import math
import subprocess
import sys

import pytest
from shipping import standin as s
from support.rounds import ROOT

from game.android import ndk
from game.files.settings import Settings
from game.input.android.phone import Phone
from game.input.signals import Signal
from game.input.tilt import Tilt


def test_each_finger_keeps_its_number_as_others_come_and_go(android, phone):
    android.motion(s.DOWN, {0: (10, 20)})
    android.motion(s.ANOTHER_DOWN, {0: (10, 20), 1: (300, 40.5)}, index=1)
    android.motion(s.ANOTHER_DOWN, {0: (11, 20), 1: (300, 40.5), 2: (5, 5)}, index=2)
    android.motion(s.ANOTHER_UP, {0: (11, 20), 1: (300, 40.5), 2: (5, 5)}, index=0)
    android.motion(s.MOVE, {1: (300, 40.5), 2: (6, 7)})
    android.motion(s.HOVER, {3: (1, 1)})
    android.motion(s.CANCEL, {1: (300, 40.5), 2: (6, 7)})
    assert phone.fingers.poll() == [
        (0, "down", 10, 20),
        (1, "down", 300, 40.5),
        (0, "move", 11, 20),
        (2, "down", 5, 5),
        (0, "up", 11, 20),
        (2, "move", 6, 7),
        (1, "cancel", 300, 40.5),
        (2, "cancel", 6, 7),
    ]
    assert android.get("passed_to_panda") == 0, "the first finger would count twice"


def test_back_is_escape_and_the_rest_is_left_to_panda3d(android, phone):
    assert android.key(s.BACK) == [1, 1]
    assert android.key(s.VOLUME_UP) == [0, 0]
    android.motion(s.DOWN, {0: (1, 1)}, source=s.MOUSE)
    assert phone.fingers.poll() == [Signal("key:escape", 1), Signal("key:escape", 0)]
    assert android.get("passed_to_panda") == 3


def test_closing_gives_panda3d_its_handler_back(android, phone):
    phone.close()
    android.motion(s.DOWN, {0: (1, 1)})
    assert (phone.fingers.poll(), android.get("passed_to_panda")) == ([], 1)


#: Where the device's own x (its right, in portrait) and y (its top) point, as (right, up) to the player.
HELD = {
    "top to the left": (1, (0, 1), (-1, 0)),
    "top to the right": (3, (0, -1), (1, 0)),
    "a tablet that is wide by nature": (0, (1, 0), (0, 1)),
    "that tablet upside down": (2, (-1, 0), (0, -1)),
}


@pytest.mark.parametrize(("rotation", "x_axis", "y_axis"), HELD.values(), ids=HELD)
def test_tilt_is_right_whichever_way_up_the_screen_is(android, phone, rotation, x_axis, y_axis):
    android.set("rotation", rotation)
    phone.follow(in_front=True, playing=True)
    roll, raised = math.radians(20), math.radians(35)  # The right edge down, the top edge up.
    right, up = -math.sin(roll), math.cos(roll) * math.sin(raised)
    along_axes = (right * axis[0] + up * axis[1] for axis in (x_axis, y_axis))
    android.hold(*(9.81 * part for part in (*along_axes, math.cos(roll) * math.cos(raised))))
    tilt = Tilt(phone.gravity, Settings(tilt=True))
    assert tilt.angles() == pytest.approx((20, -35), abs=0.01)
    assert [signal.source for signal in tilt.poll() if signal.value] == ["tilt:x+"]


def test_the_sensor_and_the_screen_rest_in_the_background(android, phone):
    phone.follow(in_front=True, playing=True)
    android.hold(0, 0, 9.81)
    assert (android.get("sensor_on"), android.get("window_flags")) == (1, 0x80)
    phone.follow(in_front=False, playing=False)
    assert (android.get("sensor_on"), android.get("window_flags"), phone.gravity()) == (0, 0, None)


def test_a_device_with_no_accelerometer_still_has_fingers(android):
    android.set("has_sensor", 0)
    phone = Phone(*ndk.load())
    phone.follow(in_front=True, playing=True)
    android.motion(s.DOWN, {0: (1, 1)})
    assert (phone.gravity(), len(phone.fingers.poll())) == (None, 1)


@pytest.mark.parametrize(("has_cutout_api", "insets"), [(1, (90, 0, 120, 8)), (0, (0, 0, 120, 0))])
def test_insets_cover_the_cut_out_and_the_bars(android, phone, has_cutout_api, insets):
    android.set("has_cutout_api", has_cutout_api)
    android.set("cutout", 90, 0, 0, 8)
    android.set("bars", 0, 0, 120, 0)
    phone.follow(in_front=True, playing=False)
    assert (phone.insets, android.get("open_frames")) == (insets, 0)


def start(folder, standin=None, then=""):
    code = (
        "import os, pathlib; from shipping.standin import *\n"
        "from game.input.android.phone import open_phone\n"
        f"android = {standin and f'Android({str(standin)!r})'}\n"
        f"phone = open_phone(pathlib.Path({str(folder)!r}), print)\n"
        f"print('every finger' if phone else 'one finger', flush=True)\n{then}"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT / "tests", capture_output=True, text=True)
    return done.returncode, done.stdout.splitlines()


def test_without_the_libraries_there_is_one_finger(home):
    assert start(home) == (0, ["one finger"])


def test_only_a_crash_inside_the_layer_switches_it_off(home, standin):
    assert start(home, standin, "os.kill(os.getpid(), 9)") == (-9, ["every finger"])
    assert start(home, standin, "os.abort()") == (-6, ["every finger"])
    crash = "android.set('crash_on_touch', 1); android.motion(DOWN, {0: (1, 1)})"
    assert start(home, standin, crash) == (-11, ["every finger"])
    status, (told, outcome) = start(home, standin)
    assert (status, outcome) == (0, "one finger")
    assert "crashed" in told
