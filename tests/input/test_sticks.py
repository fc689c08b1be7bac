"""Sticks, throttles and pedals with no window. The set-up's screens are in window/test_stick_set_up.py."""

import math
import random

import pytest
from pytest import approx
from support import controllers as c
from support.controllers import Device, Rig

from components.commands import Hold
from game.files.settings import Settings
from game.input.bindings import conflicts, controls_of
from game.input.labels import source_label
from game.input.sweep import Sweep
from game.modes import MODES


def swept(rig, role, ends_high, *moves):
    """Makes the moves as in a step of the set-up, and keeps what was found."""
    sweep = Sweep(role, ends_high, ())
    sweep.follow(rig.sticks.connected.values())
    for device, part, *places in moves:
        for place in places:
            rig.move(device, part, place)
            sweep.follow(rig.sticks.connected.values())
    if sweep.found:
        rig.sticks.bind(sweep.found)
    return sweep.found


def unnamed_throttle():
    """Its levers are X and Y, and nothing in its name tells what it is."""
    parts = {"lever": ("roll", c.SIGNED, 1), "second lever": ("pitch", c.SIGNED, 1)}
    return Device("Side Console", (0x1209, 0x2), "flight_stick", parts, c.BUTTONS)


def test_with_no_set_up_the_axes_that_rest_in_the_middle_are_the_stick():
    rig, levers, stick = Rig(platform="win32"), unnamed_throttle(), c.t16000_on_windows()
    rig.plug(levers, stick)
    assert rig.move(levers, "lever", 0.7, 0.4, 0, -1) == {}
    assert rig.move(stick, "sideways", 0.3, 1) == {"stick_x": 1}


@pytest.mark.parametrize("is_set_up", [False, True])
def test_unplugging_the_stick_does_not_hand_pitch_to_a_lever_where_it_lies(is_set_up):
    rig, levers, stick = Rig(platform="win32"), unnamed_throttle(), c.t16000_on_windows()
    rig.plug(stick, levers)
    if is_set_up:
        assert swept(rig, "pitch", True, (stick, "fore and aft", -0.3, -1, 0, 1))
        assert swept(rig, "throttle", True, (levers, "lever", 0.7, 0.4, -1, 0, 1))
    rig.move(stick, "fore and aft", 0)
    rig.move(levers, "second lever", 0.7, 0.4, 0, -1)
    rig.devices.remove(stick)
    assert rig.poll() == []
    assert bool(rig.move(levers, "second lever", -0.8)) != is_set_up


@pytest.mark.parametrize(
    ("platform", "stick", "pedals"),
    [("win32", c.t16000_on_windows, c.pedals_on_windows), ("linux", c.t16000_on_linux, c.pedals_on_linux)],
)
def test_with_no_set_up_pedals_work_the_rudder_and_their_toe_brakes_nothing(platform, stick, pedals):
    rig, stick, pedals = Rig(platform=platform), stick(), pedals()
    assert rig.plug(pedals) == []
    assert rig.move(pedals, "left toe", 0, 1, -1) == {}
    assert rig.plug(stick) == []
    assert rig.move(pedals, "right toe", 0, 1, -1) == {}
    assert rig.move(pedals, "bar", 1) == {"rudder": 1}
    assert rig.move(stick, "sideways", 1) == {"stick_x": 1}


@pytest.mark.parametrize(
    ("platform", "model"), [("win32", c.t16000_on_windows), ("darwin", c.extreme_3d_on_macos)]
)
def test_with_no_set_up_a_slider_is_the_throttle_and_the_twist_the_rudder(platform, model):
    rig, stick = Rig(platform=platform), model()
    assert rig.plug(stick) == []
    assert rig.move(stick, "lever", -0.5) == {"throttle": 0.75}
    assert rig.move(stick, "twist", -1) == {"rudder": -1}
    assert rig.move(stick, "fore and aft", 1) == {"stick_y": -1}
    stick.set(0, True)
    assert rig.poll() == [Hold("brake", True)]


def test_a_throttles_thumb_stick_does_not_fly_and_only_one_lever_is_heard():
    rig, stick, throttle = Rig(platform="win32"), c.t16000_on_windows(), c.throttle_on_windows()
    rig.plug(throttle, stick)
    assert rig.move(throttle, "thumb x", 1) | rig.move(stick, "lever", -1) == {}
    assert rig.move(throttle, "lever", -0.5) == {"throttle": 0.25}


def test_an_axis_does_nothing_until_it_has_moved():
    rig, stick, pad = Rig(dead_zone=0, curve=1), c.t16000_on_linux(), c.gamepad()
    stick.move("sideways", 0.5)
    pad.move("left_trigger", 0)  # As a pad's Z does on Windows, if it is really a thumb stick.
    assert rig.plug(stick, pad) == []
    assert rig.move(stick, "sideways", 0.52, 0.49) | rig.move(stick, "lever", 0.97) == {}
    assert rig.move(stick, "sideways", 0.25) == {"stick_x": 0.25}


def test_a_first_report_is_no_movement():
    rig, stick = Rig(platform="win32"), c.t16000_on_windows()
    for state in stick.axes:  # Windows knows nothing until then.
        state.value, state.known = 0, False
    rig.plug(stick)
    assert rig.move(stick, "lever", -1) == {}

    rig, stick = Rig(), c.t16000_on_linux()
    places = {"sideways": 0, "fore and aft": 0, "twist": 0, "lever": 0.6}
    for part in places:  # Linux gives raw zeros.
        stick.move(part, -1)
    rig.plug(stick)
    for part, place in places.items():
        stick.move(part, place)
    assert rig.poll() == []


@pytest.mark.parametrize(
    ("model", "part"),
    [
        (c.t16000_on_windows, "lever"),
        (c.t16000_on_linux, "lever"),
        (c.extreme_3d_on_macos, "lever"),
        (c.hotas_x_on_windows, "lever"),
        (c.throttle_on_windows, "second lever"),
    ],
)
@pytest.mark.parametrize("start", [-1, 0.2, 1])
def test_any_lever_once_set_up_runs_from_idle_to_full_wherever_it_lay(model, part, start):
    rig, device = Rig(), model()
    device.move(part, start)
    rig.plug(device)
    swept(rig, "throttle", False, (device, part, -0.5, -1, -0.5, 0, 0.5, 1))
    restarted, device = Rig(), model()
    restarted.plug(device)
    levers = [restarted.move(device, part, place)["throttle"] for place in (-1, -0.5, 0.5, 0.98)]
    assert levers == [1, 0.75, 0.25, 0]


@pytest.mark.parametrize("model", [c.pedals_on_windows, c.pedals_on_linux])
def test_the_rudder_is_found_though_feet_pump_the_toe_brakes(model):
    rig, pedals = Rig(), model()
    rig.plug(pedals)
    swept(rig, "rudder", False, (pedals, "left toe", 1, -1, 1, -1), (pedals, "bar", -1, 0, 1, 0))
    assert [rig.move(pedals, "bar", place) for place in (-1, 0, 1)] == [{"rudder": way} for way in (-1, 0, 1)]


def test_half_a_move_and_the_hat_are_not_taken_for_an_axis():
    rig, stick = Rig(), c.t16000_on_linux()
    rig.plug(stick)
    assert swept(rig, "roll", True, (stick, "sideways", 1, 0)) is None
    stick.set("hat_left", True)
    assert swept(rig, "roll", True, (stick, "hat x", -1, 1)) is None


def test_two_of_a_kind_keep_their_roles_through_replugging_and_a_restart():
    rig, left, right = Rig(), c.t16000_on_linux(), c.t16000_on_linux()
    rig.plug(left, right)
    swept(rig, "roll", True, (right, "sideways", -1, 1, 0))
    swept(rig, "throttle", False, (left, "fore and aft", -1, 1))
    rig.devices.remove(left)
    rig.poll()
    replugged = c.t16000_on_linux()
    rig.plug(replugged)  # It is now listed last.
    restarted, *pair = Rig(), c.t16000_on_linux(), c.t16000_on_linux()
    restarted.plug(*pair)
    for run, (first, second) in ((rig, (replugged, right)), (restarted, pair)):
        assert run.move(first, "sideways", 1) == {}
        assert run.move(second, "sideways", 1) == {"stick_x": 1}
        assert run.move(first, "fore and aft", -1) == {"throttle": 1}


def test_serial_numbers_tell_two_of_a_kind_apart_in_any_order():
    def pair():
        sticks = c.t16000_on_linux(), c.t16000_on_linux()
        sticks[0].serial_number, sticks[1].serial_number = "A1", "B2"
        return sticks

    rig, (a, b) = Rig(), pair()
    rig.plug(a, b)
    swept(rig, "roll", True, (b, "sideways", -1, 1))
    rig, (a, b) = Rig(), pair()
    rig.plug(b, a)
    assert [rig.move(stick, "sideways", 1) for stick in (a, b)] == [{}, {"stick_x": 1}]


def test_unplugging_a_throttle_leaves_the_power_and_the_sticks_lever_stands_in_when_moved():
    rig, stick, throttle = Rig(platform="win32"), c.t16000_on_windows(), c.throttle_on_windows()
    rig.plug(stick, throttle)
    rig.move(stick, "lever", 0, 1)
    rig.move(throttle, "lever", 0.5)
    rig.devices.remove(throttle)
    assert rig.poll() + rig.poll() == []
    assert rig.move(stick, "lever", 0) == {"throttle": 0.5}
    assert rig.move(stick, "lever", 0.01, -0.01) == {}, "its trembling would fight the keys"


def test_a_toe_brake_can_be_bound_to_the_brake():
    rig, pedals = Rig(), c.pedals_on_linux()
    rig.plug(pedals)
    pedals.move("right toe", 1)
    (source,) = (signal.source for signal in rig.controllers.poll())
    assert source_label(source, str) == "Axis 2+"
    rig, pedals = Rig(bindings={"island": {"brake": [source]}}), c.pedals_on_linux()
    rig.plug(c.t16000_on_linux(), pedals)
    brakes = [rig.move(pedals, "right toe", place) for place in (-0.8, 1, -1)]
    assert brakes == [{}, {"brake": True}, {"brake": False}]


def test_a_switch_that_is_on_from_the_start_neither_acts_nor_hides_the_sticks_button():
    rig, stick, throttle = Rig(), c.t16000_on_windows(), c.throttle_on_windows()
    throttle.set("trigger", True)
    assert rig.plug(stick, throttle) == []
    stick.set("trigger", True)
    assert rig.poll() == [Hold("brake", True)]


def test_released_bindings_keep_working():
    bindings = {
        "stick_x-": ["stick:roll+"],
        "stick_x+": ["stick:roll-"],
        "rudder-": ["stick:yaw+"],
        "throttle+": ["stick:rudder+"],  # What moving a slider was captured as.
        "trim_rate+": ["stick:right_x+"],
    }
    rig, stick = Rig(platform="win32", bindings={"island": bindings}), c.t16000_on_windows()
    box = Device("Box", (1, 2), "flight_stick", {"knob": ("right_x", c.SIGNED, 0)})
    rig.plug(stick, box)
    assert rig.move(stick, "sideways", 1) == {"stick_x": -1}
    assert rig.move(stick, "twist", -1) == {"rudder": -1}
    assert rig.move(stick, "lever", -1) == {"throttle": 1}
    assert rig.move(box, "knob", 1) == {"trim_rate": 1}


def test_the_two_names_of_the_rudder_are_seen_to_conflict():
    settings = Settings(bindings={"airfield": {"run": ["stick:rudder+"]}})
    controls = {control.action: control for control in controls_of(MODES["airfield"], (), settings)}
    assert [other.label for other in conflicts(controls["run"], controls.values())] == ["Step left"]


def test_what_else_has_no_class_is_left_alone_until_an_axis_moves():
    pad, tilt = c.gamepad(), {name: (name, c.SIGNED, 0) for name in ("x", "y", "yaw")}
    sensors = Device(pad.name, (pad.vendor_id, pad.product_id), "unknown", tilt)
    laptop = Device("ST LIS3LV02DL Accelerometer", (0, 0), "unknown", tilt)
    wheel = Device("Trim wheel", (3, 4), "unknown", {"dial": ("none", c.UNSIGNED, 0)}, ("none",))
    rig = Rig()
    rig.plug(pad, sensors, laptop, wheel, Device("Power Button", (0, 1), "unknown", {}, ("none",)))
    assert rig.move(sensors, "yaw", 1) | rig.move(laptop, "yaw", 1) == {}
    assert rig.sticks.unseen() == []
    rig.move(wheel, "dial", 1)
    assert [controller.name for controller in rig.sticks.unseen()] == ["Trim wheel"]


def test_a_name_in_a_windows_code_page_and_a_reading_that_is_no_number_do_no_harm(monkeypatch):
    rig, stick = Rig(), c.t16000_on_windows()
    monkeypatch.setattr(Device, "name", property(lambda _: b"\xc8\xe3\xf0".decode()), raising=False)
    rig.plug(stick)
    assert rig.move(stick, "sideways", 1, math.nan) == {"stick_x": 1}


@pytest.mark.parametrize("seed", range(5))
def test_whatever_is_plugged_and_moved_axes_stay_in_range_and_centre_when_all_is_pulled(seed):
    chance, rig, latest = random.Random(seed), Rig(platform="win32"), {}
    models = (c.t16000_on_windows, c.hotas_x_on_windows, c.pedals_on_linux, c.throttle_on_windows, c.gamepad)
    for _ in range(200):
        if not rig.devices or chance.random() < 0.06:
            rig.devices.append(chance.choice(models)())
        device = chance.choice(rig.devices)
        device.move(chance.choice(list(device._parts)), chance.uniform(-1, 1))
        if chance.random() < 0.04:
            rig.devices.remove(device)
        latest |= dict(rig.poll())
        assert all(-1 <= value <= 1 for value in latest.values())
    rig.devices.clear()
    latest |= dict(rig.poll())
    assert [latest[name] for name in ("stick_x", "stick_y", "rudder")] == approx([0, 0, 0])
