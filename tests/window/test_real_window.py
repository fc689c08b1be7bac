"""Keys, clicks and drags go in through X, and pixels come out."""

import subprocess

import numpy as np
import pytest
from support.desktop import HEIGHT, WIDTH, game_window, until, xdotool

from game.rounds.replays.replay import read_replay

pytestmark = pytest.mark.usefixtures("display", "seasoned_player")

FOCAL_LENGTH = HEIGHT / 2 / np.tan(np.radians(55 / 2))
BUTTON_Y, U_BUTTON_X = 0.078, 0.433


@pytest.fixture
def seasoned_player(home):
    """Keeps the first-play help out of the picture."""
    home.mkdir()
    (home / "progress.json").write_text('{"version": 1, "played": ["simulator", "airfield"]}')


def horizon(pixels):
    """How far below the middle the green land begins, on the left and on the right."""
    red, green, blue = pixels.transpose(2, 0, 1)
    land = (green > blue + 18) & (green > red - 25)
    top = np.where(land.any(axis=0), land.argmax(axis=0), HEIGHT) - HEIGHT / 2
    return np.median(top[140:200]), np.median(top[440:500])


def settled(window):
    """Waits for level flight with the buttons unlocked, which their yellow arrows show."""

    def ready():
        pixels = window.pixels()
        red, _, blue = pixels[14:24, 277:291].transpose(2, 0, 1)
        return (red > blue + 120).sum() in range(5, 60) and max(map(abs, horizon(pixels))) < 14 and [pixels]

    return until(ready, "level flight")[0]


def sees(window, what, test):
    until(lambda: test(*horizon(window.pixels())), what, seconds=15)


def skyline(pixels, degrees_right):
    bearings, elevations = np.radians(
        np.meshgrid(np.linspace(-18, 18, 60) + degrees_right, np.linspace(2, 9, 20))
    )
    x, y = (
        WIDTH / 2 + FOCAL_LENGTH * np.tan(bearings),
        HEIGHT / 2 - FOCAL_LENGTH * np.tan(elevations) / np.cos(bearings),
    )
    return pixels[y.astype(int), x.astype(int)]


@pytest.mark.parametrize("flags", [(), ("--mobile",)], ids=["desktop", "mobile"])
@pytest.mark.slow
def test_the_horizon_answers_a_key_a_click_and_a_drag(flags):
    with game_window("simulator", *flags) as window:
        before = settled(window)
        xdotool("key", "Left")
        sees(window, "the horizon turn clockwise", lambda left, right: right - left > 100)
        after = settled(window)
        slid_right, slid_left = (
            np.abs(skyline(before, -way) - skyline(after, way)).mean() for way in (22.5, -22.5)
        )
        assert slid_right < slid_left / 1.5
        window.drag((0.4, 0.6), (0.7, 0.6))
        sees(window, "the horizon turn anticlockwise", lambda left, right: left - right > 100)
        settled(window)
        window.click(U_BUTTON_X, BUTTON_Y)
        sees(window, "the horizon sink", lambda left, right: min(left, right) > 55)
        settled(window)
        xdotool("key", "Down")
        sees(window, "the horizon rise", lambda left, right: max(left, right) < -55)
    assert window.process.output == ""


@pytest.mark.slow
def test_a_game_that_is_asked_to_end_files_its_replay_whole(home):
    with game_window("simulator") as window:
        settled(window)
        for _ in range(2):  # A very short round is not kept.
            xdotool("key", "Left")
            sees(window, "the horizon turn clockwise", lambda left, right: right - left > 100)
            settled(window)
        window.process.terminate()
        assert window.process.wait(30) == 0
    (path,) = home.glob("replays/recent/*.wgr")
    assert read_replay(path).info.ticks > 0


def shows_a_menu(window):
    """Its chosen row is a bar of the accent colour, far larger than anything of that colour in the HUD."""
    return (np.abs(window.pixels() - (255, 194, 56)).max(axis=-1) < 4).sum() > 3000


def test_pausing_by_escape_and_by_losing_focus_resizing_and_screenshots(home):
    with game_window("simulator") as window:
        settled(window)
        xdotool("windowfocus", "--sync", window.id, "key", "Escape")
        until(lambda: shows_a_menu(window), "a pause")
        xdotool("key", "Escape")
        until(lambda: not shows_a_menu(window), "flight resume")
        xdotool("windowfocus", xdotool("search", "--maxdepth", 0, ""))
        until(lambda: shows_a_menu(window), "a pause on losing focus")
        xdotool("windowfocus", "--sync", window.id, "key", "Escape", "windowsize", window.id, 500, 700)
        until(lambda: window.pixels(500, 700)[690, 250].sum() > 60, "the picture fill the new size")
        xdotool("key", "F11")
        until(lambda: "1280x720" in xdotool("getwindowgeometry", window.id), "full screen")
        xdotool("key", "F12")
        until(lambda: list(home.glob("screenshots/*.png")), "a screenshot")


def test_keys_go_by_position_on_a_french_keyboard(require):
    require("setxkbmap")
    subprocess.run(["setxkbmap", "fr"], check=True)
    try:
        with game_window("simulator") as window:
            settled(window)
            xdotool("key", "q")  # Where a US keyboard has A.
            sees(window, "a left bank", lambda left, right: right - left > 100)
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def test_the_engine_is_heard(heard):
    with game_window("simulator") as window:
        settled(window)
        enough = heard.stat().st_size + 2 * 4 * 44100
        until(lambda: heard.stat().st_size > enough, "two seconds of sound")
    data = heard.read_bytes()
    second = np.frombuffer(data[: len(data) // 4 * 4], "<i2")[::2][-44100:]
    assert np.abs(np.fft.rfft(second)).argmax() == pytest.approx(80, abs=2), "four cylinders at 2,400 rpm"
    assert second.std() > 300
