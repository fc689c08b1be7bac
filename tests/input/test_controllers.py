import math

import pytest
from panda3d.core import (
    ButtonEvent,
    ButtonEventList,
    ButtonRegistry,
    GamepadButton,
    InputDevice,
)
from pytest import approx
from support.controllers import Rig, gamepad, t16000_on_linux

from components.commands import Axis, Hold
from game.features.aerobatics.declaration import RESERVED_KEYS
from game.files.settings import Settings
from game.input.bindings import conflicts, controls_of, rebound
from game.input.signals import Edges, Signal, shaped
from game.input.tilt import Tilt
from game.modes import MODES


def test_the_stand_in_has_the_shape_of_the_real_classes():
    sample = gamepad()
    sample.set("face_a", True)
    for ours, real in (
        (sample, InputDevice),
        (sample.axes[0], InputDevice.AxisState),
        (sample.buttons[0], InputDevice.ButtonState),
        (sample._events[0], ButtonEvent),
        (sample.get_button_events(), ButtonEventList),
    ):
        assert {name for name in dir(ours) if name[0] != "_"} - {"set", "move"} <= set(dir(real))


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_default_bindings_are_real_and_do_not_clash(mode):
    GamepadButton.joystick(16)  # Panda3D registers these on first use.
    controls = controls_of(mode, (), Settings())
    for control in controls:
        assert conflicts(control, controls) == []
        for device, _, part in (source.partition(":") for source in control.sources):
            if device in ("key", "pad", "stick"):
                assert (
                    part[:-1] in InputDevice.Axis.__members__ or ButtonRegistry.ptr().find_button(part).index
                )
            if device == "key" and mode.name == "simulator" and len(part) == 1 and part.isalnum():
                assert part in RESERVED_KEYS


@pytest.mark.parametrize(
    ("model", "part", "value", "action"),
    [
        (gamepad, "left_y", 1, Axis("stick_y", 1)),
        (gamepad, "left_x", 1, Axis("stick_x", 1)),
        (t16000_on_linux, "fore and aft", -1, Axis("stick_y", 1)),
        (t16000_on_linux, "sideways", -1, Axis("stick_x", -1)),
        (t16000_on_linux, "twist", -1, Axis("rudder", -1)),
    ],
)
def test_a_device_works_when_plugged_in_and_reads_zero_when_pulled(model, part, value, action):
    rig, device = Rig("airfield"), model()
    assert rig.plug(device) == []
    device.move(part, value)
    assert rig.poll() == [action]
    rig.devices.clear()
    assert rig.poll() == [Axis(action.name, 0)]


def test_inversion():
    rig, pad = Rig("airfield", invert_y=True), gamepad()
    rig.plug(pad)
    pad.move("left_y", 1)
    pad.move("left_x", 1)
    assert set(rig.poll()) == {Axis("stick_y", -1), Axis("stick_x", 1)}


def test_a_tap_between_frames_and_a_long_press_each_count_once():
    rig, pad = Rig("simulator"), gamepad()
    rig.plug(pad)
    pad.set("face_y", True)
    pad.set("face_y", False)
    assert rig.poll() == [Hold("camera", True), Hold("camera", False)]
    pad.set("face_y", True)
    assert rig.poll() + rig.poll() == [Hold("camera", True)]


def test_a_trembling_stick_presses_once():
    edges = Edges()
    assert [edges.change(Signal("pad:left_x+", value)) for value in (0.51, 0.49, 0.52, 0.1)] == [
        True,
        None,
        None,
        False,
    ]


def test_the_dead_zone_has_no_step_and_the_curve_is_a_power():
    settings = Settings(dead_zone=0.2, curve=2)
    assert [shaped(x, settings) for x in (-1, -0.6, 0.1, 0.2, 0.2001, 0.6, 1.5)] == approx(
        [-1, -0.25, 0, 0, 0, 0.25, 1], abs=1e-6
    )


def test_rebinding_keeps_other_devices_and_shows_the_conflict():
    mode = MODES["simulator"]
    camera = next(control for control in mode.controls if control.action == "camera")
    controls = controls_of(mode, (), Settings(bindings={"simulator": {"camera": rebound(camera, "key:a")}}))
    changed = next(control for control in controls if control.action == "camera")
    assert changed.sources == ("key:a", "pad:face_y", "stick:joystick2")
    assert [control.action for control in conflicts(changed, controls)] == ["bank_left"]


@pytest.mark.parametrize(("sensitivity", "expected"), [(1, 0.4), (2, 0.8)])
def test_tilt_is_measured_from_the_calibrated_rest(sensitivity, expected):
    held = math.radians(50 - 10)  # Held 50 degrees up from flat, and now tipped 10 away.
    settings = Settings(tilt=True, tilt_rest_y=-50, tilt_sensitivity=sensitivity, dead_zone=0, curve=1)
    signals = dict(Tilt(lambda: (0, 9.81 * math.sin(held), 9.81 * math.cos(held)), settings).poll())
    assert signals == approx({"tilt:x+": 0, "tilt:x-": 0, "tilt:y+": expected, "tilt:y-": 0})


def test_tilting_the_right_edge_down_is_to_the_right():
    lean = math.radians(20)
    assert Tilt(lambda: (-math.sin(lean), 0, math.cos(lean)), Settings()).angles() == approx((20, 0))
