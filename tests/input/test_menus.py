import pytest
from support.rounds import flown, run, session

from components.seats import Touch
from game.interface.screens.keypad import Keypad
from game.interface.screens.menu import Menu, Row, choice_row
from game.interface.screens.navigation import Navigation
from game.modes.simulator.routines import TITLE_SCENE
from game.rounds.script import script_of


def long_menu(done):
    rows = [Row(f"Row {number}", lambda number=number: done.append(number)) for number in range(20)]
    return Menu(
        "Long", lambda: [*rows, Row("Slider", adjust=done.append, level=0.5)], lambda: done.append("back")
    )


def tap(menu, target, aspect, size=1):
    x, y = target.rect.centre
    for phase in ("down", "up"):
        menu.touch(Touch(0, phase, x / aspect, y), aspect, size)


@pytest.mark.parametrize("size", [1, 1.3])
@pytest.mark.parametrize("aspect", [4 / 3, 16 / 9, 21 / 9])
def test_one_finger_reaches_everything_and_nothing_is_small_or_off_screen(aspect, size):
    done, seen = [], set()
    menu = long_menu(done)
    while not (layout := menu.layout(aspect, size)).rows.keys() <= seen:
        seen |= layout.rows.keys()
        for target in sorted(layout.targets, key=lambda target: target.command.startswith("page")):
            left, top, width, height = target.rect
            assert min(width, height) >= 0.09
            assert (0 <= left <= aspect - width) and (0 <= top <= 1 - height)
            tap(menu, target, aspect, size)
    assert [entry for entry in done if entry != "back"] == [*range(20), -1, 1]
    assert "back" in done


def test_sliding_off_a_row_does_not_press_it():
    done = []
    menu = long_menu(done)
    x, y = menu.layout(2, 1).rows[0].centre
    menu.touch(Touch(0, "down", x / 2, y), 2, 1)
    menu.touch(Touch(0, "up", x / 2, y + 0.3), 2, 1)
    assert done == []


@pytest.mark.parametrize(
    "sources",
    [
        ("key:arrow_down", "key:enter", "key:arrow_up", "key:arrow_up", "key:arrow_left", "key:escape"),
        ("pad:dpad_down", "pad:face_a", "pad:left_y+", "pad:dpad_up", "pad:left_x-", "pad:face_b"),
        ("stick:hat_down", "stick:trigger", "stick:hat_up", "stick:pitch-", "stick:roll-", "stick:joystick2"),
    ],
)
def test_keys_pads_and_sticks_work_a_menu(sources):
    done, navigation = [], Navigation()
    menu = long_menu(done)
    for source in sources:
        menu.command(navigation.press(source))
    assert done == [1, -1, "back"]


def test_a_finger_can_enter_an_accented_name_in_brackets():
    done = []
    keypad = Keypad("Name", "", done.append, lambda: None)
    for label in ("Z", "o", "Shift", "\u00eb", "Shift", ">", "Done"):
        row = [row.label for row in keypad.rows()].index(label)
        tap(keypad, next(target for target in keypad.layout(2, 1).targets if target.row == row), 2)
    assert done == ["Zo\u00eb>"]


@pytest.mark.slow
def test_the_flight_behind_the_title_never_crashes_or_leaves_the_map():
    with session(**dict(option.split("=") for option in TITLE_SCENE.options[1:])) as round_:
        round_.scripts[0] = script_of(TITLE_SCENE.actions)
        lines = run(round_, 240)
    assert flown(lines).count("wingover") == 4
    assert not {"Crashed", "Out of bounds"} & {line["message"] for line in lines}


@pytest.mark.parametrize(("step", "expected"), [(1, 0.5), (-1, 1)])
def test_from_a_value_that_is_not_on_offer_no_choice_is_skipped(step, expected):
    picked = []
    choice_row("Scale", [(0.5, "Half"), (0.7, "Most"), (1, "All")], 0.9, picked.append).adjust(step)
    assert picked == [expected]
