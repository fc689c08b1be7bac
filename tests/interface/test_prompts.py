"""A player who knows no figure's key, and does only what the airshow's prompt says."""

import esper
import pytest
from support.rounds import run, session

from components.commands import Press
from components.seats import Screen, Touch
from components.view import KeyCap
from game.features.airshow.prompts import figure_prompt

#: For each device, the name of the key or button for an action.
PAD = {"use": "A", "tray_next": "RB", "tray_previous": "LB"}
DEVICES = {
    "keys": lambda action: f"key for {action}",
    "pad": lambda action: PAD.get(action, ""),
    "one-way hat": lambda action: "" if action == "tray_previous" else PAD.get(action, ""),
    "touch": lambda action: "",
}


def obey(prompt, screen):
    if prompt is None or prompt.parts[0].startswith("Get ready"):
        return []
    label = next(part.label for part in prompt.parts if isinstance(part, KeyCap))
    if prompt.parts[0] == "Press":
        return [
            Press({name: action for action, name in PAD.items()}.get(label, label.removeprefix("key for ")))
        ]
    (button,) = (button for button in screen.buttons if button.label == label)
    assert button.action == prompt.action, "the button that is named is the one that is marked"
    x, y = button.rect.centre
    return [Touch(0, phase, x / screen.aspect, y) for phase in ("down", "up")]


@pytest.mark.slow
@pytest.mark.parametrize(
    "device",
    ["pad", "touch", "keys", "one-way hat"],
)
def test_doing_as_the_prompt_says_wins_the_airshow(device):
    with session(challenge="airshow") as round_:
        screen = round_.seated(Screen)
        screen.aspect = 1.25  # So narrow that the tray has pages.
        while not round_.trace()["outcome"]:
            round_.advance(0.15)
            round_.send(obey(figure_prompt(round_.pilots[0], DEVICES[device]), screen))
        assert round_.trace()["outcome"] == "won"


def test_the_prompt_counts_the_presses_through_the_tray():
    with session(challenge="airshow") as round_:
        call = run(round_, 0.1)[-1]["call"]
        _, step, times, use = figure_prompt(round_.pilots[0], DEVICES["pad"]).parts
        action = {"RB": "tray_next", "LB": "tray_previous"}[step.label]
        for press in [action] * int(times.split()[0]) + ["use"]:
            round_.send([Press(press)])
            round_.tick()
        assert (use.label, run(round_, 0.1)[-1]["maneuver"]) == ("A", call)


def test_each_letter_of_the_simulators_row_has_a_caption():
    with session() as round_:
        round_.tick()
        buttons = esper.component_for_entity(round_.pilots[0], Screen).buttons
    assert {button.label: button.caption for button in buttons if button.caption} == {
        "L": "Bank left",
        "U": "Pitch up",
        "Re": "Restart",
        "D": "Pitch down",
        "R": "Bank right",
    }
