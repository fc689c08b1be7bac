from itertools import combinations
from unittest.mock import MagicMock

import esper
import pytest
from pytest import approx
from support.rounds import place, run, session

from components.cameras import Camera
from components.commands import Look
from components.motion import Pose
from components.seats import Screen
from components.smoke import Smoke
from components.space import attitude_of, then
from game.features.aerobatics.declaration import _KEYS, RESERVED_KEYS, RESERVED_NAMES
from game.features.cameras import FOLLOW_CAMERAS
from game.files.settings import Settings
from game.input.bindings import controls_of, rebound
from game.input.desktop import KeyboardAndPointer
from game.modes import MODES

BUTTON = "0.06 0.92"


def gaze(round_):
    """Degrees to the right of the nose, and above it."""
    eye = round_.seated(Camera).now.orientation
    yaw, pitch, _ = attitude_of(then(eye, round_.seated(Pose).orientation.conjugate()))
    return -yaw, pitch


@pytest.mark.parametrize("flight", ["arcade", "real"])
@pytest.mark.parametrize(
    "script",
    [
        "0 look_x 1; 0 look_y 0.65; 0.4 look_x 0; 0.4 look_y 0",
        f"0 touch 0 down {BUTTON}; 0.2 touch 0 move 0.257 0.745; 0.4 touch 0 up 0.257 0.745",
        f"0 touch 0 down {BUTTON}; 0.1 touch 0 up {BUTTON}; 0.2 touch 0 down 0.4 0.5;"
        "0.3 touch 0 move 0.597 0.325; 0.4 touch 0 up 0.597 0.325",
    ],
)
def test_the_head_turns_and_comes_back_and_the_flight_is_untouched(flight, script):
    with session(mode="island", flight=flight, camera="cockpit") as round_:
        unlooked = run(round_, 3)[-1]
    with session(script, "island", flight=flight, camera="cockpit") as round_:
        run(round_, 1)
        assert gaze(round_) == approx((56, 28 - 11), abs=1)
        last = run(round_, 2)[-1]
        assert gaze(round_) == approx((0, -11), abs=0.1)
    assert (place(last), last["camera"]) == (place(unlooked), "cockpit")


def test_after_looking_the_finger_steers_again():
    look = f"0 touch 0 down {BUTTON}; 0.1 touch 0 up {BUTTON}; 0.2 touch 0 down .4 .5; 0.3 touch 0 up .4 .5"
    with session(
        f"{look}; 0.5 touch 0 down .4 .5; 0.6 touch 0 move .6 .5", "island", camera="cockpit"
    ) as round_:
        assert run(round_, 1.5)[-1]["roll"] < -20


def test_a_drag_with_the_right_button_looks_and_the_neck_has_a_limit():
    window = MagicMock(aspect=2)
    desktop = KeyboardAndPointer(window)
    window.fractions_at.return_value = (0.5, 0.5)
    desktop._button(True, "mouse3")
    desktop.poll()
    window.fractions_at.return_value = (0, 0.4)
    looks = [event for event in desktop.poll() if isinstance(event, Look)]
    with session(mode="island", camera="cockpit") as round_:
        round_.send(looks)
        run(round_, 1)
        assert gaze(round_) == approx((-140, 16 - 11), abs=0.5)


def test_looking_takes_no_key_or_name_that_a_maneuver_may_have():
    for control in FOLLOW_CAMERAS.controls:
        assert control.action.rstrip("+-") in RESERVED_NAMES
        assert not {f"key:{key}" for key in _KEYS - RESERVED_KEYS.keys()} & {*control.sources}


def test_after_a_crash_the_whole_panel_is_in_view_again():
    with session("0 stick_y 1", "island", camera="cockpit") as round_:
        zooms = []
        while round_.trace()["message"] == "":
            round_.tick()
        while round_.trace()["message"] != "":
            zooms.append(round_.seated(Camera).zoom)
            round_.tick()
            assert "Look" not in [button.label for button in round_.seated(Screen).buttons]
        assert max(zooms) > 1 == round_.seated(Camera).zoom


def look_up_of(flight, **bindings):
    island = MODES["island"]
    mode = island.suited_to(island.parse_options([f"flight={flight}"]))
    controls = controls_of(mode, (), Settings(bindings={"island": bindings}))
    return next(control for control in controls if control.action == "look_y+")


def test_a_pads_right_stick_looks_up_wherever_it_has_no_other_use():
    assert look_up_of("arcade").sources == ("key:home", "pad:right_y+")
    assert look_up_of("real").sources == ("key:home",)
    assert look_up_of("arcade", camera=["pad:right_y+"]).sources == ("key:home",)
    assert look_up_of("arcade", **{"look_y+": ["pad:dpad_up"]}).sources == ("pad:dpad_up",)


def test_a_new_key_for_looking_up_does_not_take_the_throttle_of_real_flight():
    saved = {"look_y+": rebound(look_up_of("arcade"), "key:i")}
    assert look_up_of("arcade", **saved).sources == ("key:i", "pad:right_y+")
    assert look_up_of("real", **saved).sources == ("key:i",)


@pytest.mark.parametrize("flight", ["arcade", "real"])
@pytest.mark.parametrize("script", ["", "0 tray"])
def test_no_button_of_a_cockpit_lies_on_another(flight, script):
    """The aircraft has both flaps and smoke, as a player's own may."""
    with session(script, "island", flight=flight, camera="cockpit") as round_:
        esper.add_component(round_.pilots[0], Smoke(on=False))
        run(round_, 0.1)
        for one, other in combinations(round_.seated(Screen).buttons, 2):
            assert not one.rect.overlaps(other.rect), (one.label, other.label)
