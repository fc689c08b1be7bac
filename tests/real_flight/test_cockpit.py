import itertools

import pytest
from pytest import approx
from support.flight_tests import real
from support.rounds import run

from components.real_flight import TouchLever
from components.seats import Resize, Screen, Touch
from game.input.bindings import Translator, conflicts
from game.input.signals import Signal
from game.modes import MODES
from systems.resources import resource


def test_keys_move_the_throttle_and_leave_it():
    with real(start="strip") as round_:
        keys = Translator(round_.mode.controls)
        for key, seconds, lever in (("key:r", 1.5, 0.75), ("key:f", 0.5, 0.5)):
            round_.send(keys.actions(Signal(key, 1), True))
            run(round_, seconds)
            round_.send(keys.actions(Signal(key, 0), False))
            assert run(round_, 0.5)[-1]["throttle"] == approx(lever)


def test_a_flight_sticks_lever_sets_the_throttle_and_a_pause_does_not_close_it():
    with real() as round_:
        stick = Translator(round_.mode.controls)
        round_.send([*stick.actions(Signal("stick:throttle+", 0.8), True), *stick.release_all()])
        assert run(round_, 0.1)[-1]["throttle"] == 0.8


def test_no_two_controls_share_a_key_and_the_arcade_ones_come_back():
    island = MODES["island"]
    mode = island.suited_to(island.parse_options(["flight=real"]))
    assert not any(conflicts(control, mode.controls) for control in mode.controls)
    assert mode.suited_to(island.parse_options()).controls == island.controls != mode.controls


def test_one_finger_works_throttle_flaps_brakes_and_assist():
    with real() as round_:

        def touch(phase, x, y):
            round_.send([Touch(0, phase, x / resource(Screen).aspect, y)])
            return run(round_, 0.1)[-1]

        run(round_, 0.1)
        rect = resource(TouchLever).rect
        assert touch("down", *rect.centre)["throttle"] == approx(0.5)
        assert touch("move", 0.5, rect.top)["throttle"] == 1
        line = touch("up", 0.5, rect.top)
        assert (line["throttle"], line["roll"], line["camera"]) == (1, 0, "follow")
        for button in [
            each for each in resource(Screen).buttons if each.action in ("flaps", "park", "assist")
        ]:
            touch("down", *button.rect.centre)
            line = touch("up", *button.rect.centre)
    assert line["flaps"] > 0
    assert line["brakes"]
    assert line["assist"]


@pytest.mark.parametrize("aspect", [4 / 3, 16 / 9, 21 / 9])
@pytest.mark.parametrize("size", [1, 1.3])
def test_touch_targets_are_large_and_apart(aspect, size):
    with real() as round_:
        round_.send([Resize(aspect, size)])
        round_.tick()
        rects = [resource(TouchLever).rect, *(button.rect for button in resource(Screen).buttons)]
    for left, top, width, height in rects:
        assert min(width, height) >= 0.09
        assert 0 < left < aspect - width
        assert 0 < top < 1 - height
    for a, b in itertools.combinations(rects, 2):
        assert any(abs(a.centre[axis] - b.centre[axis]) > (a[2 + axis] + b[2 + axis]) / 2 for axis in (0, 1))
