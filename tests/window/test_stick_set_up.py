"""The stick set-up, through the whole game."""

from types import SimpleNamespace

import pytest
from support import controllers as c
from support.player import Player

from components.commands import Commands
from game.modes import MODES


def plug(player, *devices, platform="win32"):
    player.app.devices.sticks.platform = platform
    player.app.devices.controllers.hardware.manager = SimpleNamespace(get_devices=lambda: devices)
    player.wait()


def move(player, device, part, *places):
    for place in places:
        device.move(part, place)
        player.wait()


def click(player, device, button):
    for down in (True, False):
        device.set(button, down)
        player.wait()


def take_off(player):
    island = MODES["island"]
    player.app.options_for(island).update(island.parse_options(["flight=real", "start=air"], for_player=True))
    player.app.start_round(island)
    player.wait(2)


def axes(player):
    asked = player.app.round.component(Commands).axes
    throttle = player.app.round.trace()["throttle"]
    return [round(value, 2) for value in (asked["stick_x"], asked["stick_y"], throttle, asked["rudder"])]


@pytest.mark.slow
def test_a_stick_two_levers_and_pedals_are_set_up_at_the_title_and_remembered(player, window, home):
    def desk():
        return c.pedals_on_windows(), c.throttle_on_windows(), c.t16000_on_windows()

    pedals, throttle, stick = desk()
    plug(player, pedals, throttle, stick)
    click(player, stick, "trigger")
    assert player.menu.title == "New controller", "a press that was meant for the title chose for the player"
    player.menu.input_delay = 0
    click(player, stick, "trigger")
    for device, part in (
        (stick, "sideways"),
        (stick, "fore and aft"),
        (throttle, "second lever"),
        (pedals, "bar"),
    ):
        move(player, device, part, -1, 1, 0.1)
        click(player, stick, "trigger")
    assert [(row.detail, row.value) for row in player.menu.rows()[:4]] == [
        ("T.16000M, axis 1", "Normal"),
        ("T.16000M, axis 2", "Normal"),
        ("Twin Throttle, axis 4", "Inverted"),
        ("Saitek Pro Flight Rudder Pedals, axis 3", "Normal"),
    ]
    click(player, stick, "trigger")
    assert player.menu.title == "Wingover"
    player.app.clear()

    restarted = Player(window, home)
    pedals, throttle, stick = desk()
    plug(restarted, stick, throttle, pedals)
    assert restarted.menu.title == "Wingover"
    take_off(restarted)
    for device, part, place in (
        (stick, "sideways", -1),
        (stick, "fore and aft", 1),
        (throttle, "second lever", 0.4),
        (pedals, "bar", 1),
        (throttle, "lever", -1),
        (stick, "lever", -1),
        (stick, "twist", -1),
        (pedals, "left toe", 1),
    ):
        move(restarted, device, part, place)
    assert axes(restarted) == [-1, -1, 0.3, 1]
    restarted.app.clear()


def test_in_flight_the_set_up_waits_for_a_pause_and_leaves_the_aircraft_alone(player, capsys):
    take_off(player)
    before, stick = axes(player), c.extreme_3d_on_macos()
    plug(player, stick, c.pedals_on_linux(), platform="darwin")
    player.wait(3)
    assert (player.app.menus, axes(player)) == ([], before)
    assert capsys.readouterr().err.count("Logitech Extreme 3D is connected. Pause to set it up") == 1
    click(player, stick, 3)
    player.menu.input_delay = 0
    paused = player.app.round.trace()
    player.tap("Set up", "Skip", "Skip")
    move(player, stick, "lever", -1, 1)
    player.tap("Next", "Skip", "Done")
    assert player.app.round.trace() == paused
    player.tap("Resume")
    player.wait(2)
    assert before[2] > 0.3
    assert axes(player) == before, "the lever was left closed, but has not moved since"
    move(player, stick, "lever", -1)
    assert axes(player)[2] == 1


def test_a_pad_is_offered_nothing_and_a_declined_stick_is_inverted_in_settings(player):
    pad, stick = c.gamepad(), c.t16000_on_linux()
    plug(player, pad)
    assert player.menu.title == "Wingover"
    plug(player, pad, stick, platform="linux")
    player.press("key:escape")
    player.tap("Settings", "Flight stick", "Throttle")
    move(player, stick, "sideways", 1, 0)
    move(player, stick, "lever", -0.5)
    assert [row.value for row in player.menu.rows()[:4]] == ["Normal", "Normal", "Inverted", "Normal"]
    assert player.menu.axes().positions == {"roll": 0, "pitch": 0, "throttle": 0.5, "rudder": 0}
    player.tap("Set up")
    move(player, stick, "sideways", -1, 1)
    plug(player)
    assert [row.label for row in player.menu.rows()] == ["Waiting for the move", "Skip"]
    player.press("key:escape")
    player.tap("Done")
    assert player.menu.title == "Settings"
