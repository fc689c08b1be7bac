import itertools

import pytest
from support.rounds import flown, fly, run, session

from components.commands import Press
from components.hud import Hud
from components.seats import Resize, Screen, Touch
from systems.resources import resource


def stroke(finger, start, end, at=0.1, seconds=0.3):
    steps = [
        (at + seconds * n / 5, *(a + (b - a) * n / 5 for a, b in zip(start, end, strict=True)))
        for n in range(6)
    ]
    phases = ("down", "move", "move", "move", "move", "up")
    return "".join(
        f"{t} touch {finger} {phase} {x} {y};" for phase, (t, x, y) in zip(phases, steps, strict=True)
    )


def outcome(script):
    lines = fly(script, 1.5)
    return flown(lines) + ["restart"] * (lines[-1]["message"] == "Simulation restarting")


def tap(round_, action):
    button = next(button for button in resource(Screen).buttons if button.action == action)
    x, y = button.rect.centre
    round_.send(Touch(0, phase, x / resource(Screen).aspect, y) for phase in ("down", "up"))
    return run(round_, 0.1)[-1]


@pytest.mark.parametrize("seconds", [0, 0.05, 0.3, 1.2])
@pytest.mark.parametrize(
    ("end", "maneuver"),
    [
        ((0.3, 0.52), "bank_left"),
        ((0.7, 0.45), "bank_right"),
        ((0.51, 0.3), "pitch_up"),
        ((0.48, 0.8), "pitch_down"),
    ],
)
def test_a_swipe_starts_its_maneuver(end, maneuver, seconds):
    assert outcome(stroke(0, (0.5, 0.5), end, seconds=seconds)) == [maneuver]


@pytest.mark.parametrize("lag", [0, 0.08])
@pytest.mark.parametrize("y", [0.25, 0.8])
def test_two_fingers_restart_and_start_no_pitch(y, lag):
    script = stroke(0, (0.4, 0.5), (0.4, y)) + stroke(1, (0.6, 0.5), (0.6, y), at=0.1 + lag)
    assert outcome(script) == ["restart"]


@pytest.mark.parametrize(
    "script",
    [
        stroke(0, (0.5, 0.5), (0.505, 0.51)),
        stroke(0, (0.5, 0.45), (0.5, 0.25)) + stroke(1, (0.5, 0.55), (0.5, 0.8)),
        stroke(0, (0.2, 0.5), (0.45, 0.5)) + stroke(1, (0.8, 0.5), (0.55, 0.5)),
        stroke(0, (0.4, 0.5), (0.4, 0.5)) + stroke(1, (0.6, 0.5), (0.6, 0.9)),
        "0 touch 0 move 0.1 0.5; 0.1 touch 0 up 0.9 0.5",
    ],
    ids=["tap", "spread", "pinch", "one finger rests", "never came down"],
)
def test_other_touches_do_nothing(script):
    assert outcome(script) == []


def test_a_touch_that_begins_on_a_button_is_no_swipe():
    assert outcome(stroke(0, (0.5, 0.07), (0.5, 0.6))) == ["restart"]


def test_the_row_reads_l_u_re_d_r_and_shows_press_and_lock():
    with session() as round_:
        round_.tick()
        buttons = [
            button for button in resource(Screen).buttons if button.action not in ("pause", "camera", "tray")
        ]
        row = sorted(buttons, key=lambda button: button.rect.left)
        assert [button.label for button in row] == ["L", "U", "Re", "D", "R"]
        assert tap(round_, row[3].action)["maneuver"] == "pitch_down"
        assert "pitch_down" in resource(Screen).glow
        assert resource(Hud).locked
        run(round_, 3)
        assert not resource(Screen).glow
        assert not resource(Hud).locked


@pytest.mark.parametrize("ui_size", [1, 1.3])
@pytest.mark.parametrize("aspect", [4 / 3, 16 / 9, 21 / 9])
def test_buttons_are_large_on_screen_and_apart(aspect, ui_size):
    with session("0 tray") as round_:
        round_.send([Resize(aspect, ui_size)])
        run(round_, 0.1)
        rects = [button.rect for button in resource(Screen).buttons]
    for left, top, width, height in rects:
        assert min(width, height) >= 0.09
        assert 0 <= left <= aspect - width
        assert 0 <= top <= 1 - height
    for a, b in itertools.combinations(rects, 2):
        assert (
            abs(a.centre[0] - b.centre[0]) >= (a.width + b.width) / 2
            or abs(a.centre[1] - b.centre[1]) >= a.height
        )


def test_a_finger_reaches_the_last_figure_through_the_tray_pages():
    with session() as round_:
        round_.send([Resize(4 / 3, 1)])
        round_.tick()
        tap(round_, "tray")
        tap(round_, next(button.action for button in resource(Screen).buttons if button.label == "More"))
        assert tap(round_, "cuban_eight")["maneuver"] == "cuban_eight"


def test_a_gamepad_reaches_the_tray():
    with session() as round_:
        round_.send(map(Press, ("tray_next", "tray_next", "tray_next", "use")))
        assert flown(run(round_, 0.1)) == ["aileron_roll"]
