"""Gamepads on Android, against the stand-in written in C."""

import pytest
from pytest import approx
from shipping import standin as s

from game.files.settings import Settings


def heard(phone, **settings):
    return phone.gamepads.poll(Settings(**{"dead_zone": 0, "curve": 1} | settings))


def test_each_button_has_its_desktop_name_and_a_tap_between_frames_counts(android, phone):
    names = {"A": "face_a", "B": "face_b", "X": "face_x", "Y": "face_y", "L1": "lshoulder", "R1": "rshoulder"}
    names |= {"THUMBL": "lstick", "THUMBR": "rstick", "START": "start", "SELECT": "back", "MENU": "start"}
    names |= {"L2": "left_trigger+", "R2": "right_trigger+", "1": "face_a", "8": "start"}
    names |= {f"DPAD_{way.upper()}": f"dpad_{way}" for way in ("up", "down", "left", "right")}
    for key, name in names.items():
        assert android.button(key, s.DOWN, s.DOWN, s.UP) == [1, 1, 1]  # The second is the key's repeat.
        assert heard(phone) == [(f"pad:{name}", 1), (f"pad:{name}", 0)]
    assert android.get("passed_to_panda") == 0


def test_a_keyboards_arrows_are_left_to_panda3d(android, phone):
    android.button("DPAD_UP", source=s.KEYBOARD | s.DPAD)
    assert (heard(phone), android.get("passed_to_panda")) == ([], 2)


@pytest.mark.parametrize(
    ("axis", "value", "source"),
    [
        ("X", 0.5, "left_x+"),
        ("Y", -0.5, "left_y+"),
        ("Z", -0.5, "right_x-"),
        ("RZ", 0.5, "right_y-"),
        ("LTRIGGER", 0.5, "left_trigger+"),
        ("BRAKE", 0.5, "left_trigger+"),
        ("RTRIGGER", 0.5, "right_trigger+"),
        ("GAS", 0.5, "right_trigger+"),
        ("HAT_X", -1, "dpad_left"),
        ("HAT_X", 1, "dpad_right"),
        ("HAT_Y", -1, "dpad_up"),
        ("HAT_Y", 1, "dpad_down"),
    ],
)
def test_sticks_triggers_and_hat(android, phone, axis, value, source):
    assert [android.sticks(**{axis: value}), android.sticks()] == [1, 1]
    assert heard(phone) == [(f"pad:{source}", abs(value)), (f"pad:{source}", 0)]


def test_the_dead_zone_curve_and_inversion_are_the_players(android, phone):
    android.sticks(X=0.6, Y=-0.6, Z=0.15, RTRIGGER=0.6)
    signals = dict(heard(phone, dead_zone=0.2, curve=2, invert_y=True))
    assert signals == approx({"pad:left_x+": 0.25, "pad:left_y-": 0.25, "pad:right_trigger+": 0.25})


def test_a_trigger_that_is_also_a_key_stays_analogue(android, phone):
    android.sticks(RTRIGGER=0.25, GAS=0.25)
    android.button("R2", s.DOWN)
    assert heard(phone) == [("pad:right_trigger+", 0.25)]


def test_a_pad_whose_triggers_rest_on_z_does_not_hold_the_right_stick_over(android, phone):
    android.sticks(X=0.5, Z=-1, RZ=-1)
    android.sticks(X=0.5, Z=0, RZ=-1, RY=-1)
    assert dict(heard(phone)) == {"pad:left_x+": 0.5, "pad:left_trigger+": 0.5, "pad:right_y+": 1}


def test_a_pad_that_vanishes_lets_go_of_everything_and_another_holds_on(android, phone):
    held = {"X": 1, "HAT_Y": 1, "GAS": 1}
    android.sticks(**held)
    android.button("A", s.DOWN)
    android.sticks(device=8, X=0.5)
    heard(phone)
    android.button("A", s.UP)  # What Android's dispatcher makes up for a device that has been reset.
    android.sticks(s.CANCEL, **held)
    assert dict(heard(phone)) == {
        "pad:face_a": 0,
        "pad:dpad_down": 0,
        "pad:right_trigger+": 0,
        "pad:left_x+": 0.5,
    }


def test_losing_the_focus_lets_go_of_everything(android, phone):
    android.sticks(Y=1)
    android.button("A", s.DOWN)
    heard(phone)
    phone.follow(in_front=False, playing=False)
    assert dict(heard(phone)) == {"pad:face_a": 0, "pad:left_y-": 0}
    phone.follow(in_front=True, playing=False)
    android.button("B", s.DOWN)
    assert heard(phone) == [("pad:face_b", 1)]
