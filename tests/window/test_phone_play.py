"""A phone with a gamepad, through the whole game and the C stand-in."""

import pytest
from shipping import standin as s

from components.commands import Commands
from game.android import ndk
from game.input.android.phone import Phone
from game.rendering.engine.window import Window
from systems.resources import resource


@pytest.fixture
def android(player, standin, monkeypatch):
    android = s.Android(standin)
    monkeypatch.setattr(player.app.window, "mobile", True)
    player.app.devices.phone = Phone(*ndk.load())
    return android


def test_a_pad_works_the_menus_and_a_round_and_lets_go_when_it_or_the_app_goes(player, android, monkeypatch):
    def press(*names):
        for name in names:
            android.button(name)
            player.wait(2)

    def walking():
        player.wait(2)
        player.app.round.activate()
        return resource(Commands).axes["stick_y"], "run" in resource(Commands).held

    for _ in range([row.label for row in player.menu.rows()].index("Airfield")):
        android.sticks(HAT_X=1)
        android.sticks()
    press("A")
    assert (player.app.round.mode.name, player.app.key_for("use")) == ("airfield", "A")
    android.sticks(Y=-1, GAS=1)
    assert walking() == (1, True)
    android.sticks(s.CANCEL, Y=-1, GAS=1)
    assert walking() == (0, False)

    android.sticks(Y=-1, GAS=1)
    assert walking() == (1, True)
    with monkeypatch.context() as patch:
        patch.setattr(Window, "has_focus", False)
        player.wait()
    assert (player.menu.title, player.app.devices.edges.down) == ("Paused", set())
    press("B")
    assert (player.app.menus, walking()) == ([], (0, False))
    press("START")
    assert player.menu.title == "Paused"


def test_on_a_phone_controls_shows_touch_and_pad_and_rebinds_the_pad(player, android):
    def shown():
        return {row.label: row.value for row in player.menu.rows()}

    player.tap("Settings", "Controls", "Airfield")
    assert [shown()[label] for label in ("Walk forward", "Climb in", "Pause")] == [
        "Left stick up",
        "A",
        "Start",
    ]
    assert ("Hold the top", "Walk forward") in player.menu.help()
    player.tap("Climb in")
    assert player.menu.lines == ("Press a gamepad's button, or move a stick", "The phone's Back cancels")
    android.button("R1")
    player.wait()
    assert shown()["Climb in"] == "RB"
