"""The size of the real window, on X servers of several sizes and scalings."""

import subprocess
import tomllib

import pytest
from support.desktop import until, xdotool
from support.rounds import PROGRAM


@pytest.fixture
def window_size_on(require, tmp_path, monkeypatch):
    require("Xvfb", "xdotool")

    def measure(screen, dpi=96):
        (tmp_path / "resources").write_text(f"Xft.dpi: {dpi}\n")
        monkeypatch.setenv("XENVIRONMENT", str(tmp_path / "resources"))
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{screen}x24", "-nolisten", "tcp", "-noreset"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
            with subprocess.Popen([*PROGRAM, "play", "--quality", "low"]) as game:
                try:
                    window = until(lambda: xdotool("search", "--name", "^Wingover$"), "the window")
                    return xdotool("getwindowgeometry", window).split()[-1]
                finally:
                    game.kill()
                    server.terminate()

    return measure


@pytest.mark.parametrize(
    ("screen", "dpi", "size"),
    [
        ("1024x600", 96, "901x507"),
        pytest.param("1920x1080", 96, "1280x720", marks=pytest.mark.slow),
        pytest.param("2560x1600", 144, "1920x1080", marks=pytest.mark.slow),
        pytest.param("1920x1080", 192, "1690x950", marks=pytest.mark.slow),
    ],
)
def test_the_first_window_follows_the_scaling_and_leaves_room_around_it(screen, dpi, size, window_size_on):
    assert window_size_on(screen, dpi) == size


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "size"), [("1280x720", "1280x720"), ("1000x800", "880x495")])
def test_a_chosen_size_is_kept_where_it_fits_and_is_never_forgotten(screen, size, window_size_on, home):
    home.mkdir()
    (home / "settings.toml").write_text("window_width = 1280\nwindow_height = 720\n")
    assert window_size_on(screen, dpi=192) == size
    assert tomllib.loads((home / "settings.toml").read_text())["window_width"] == 1280


def test_a_size_that_the_window_is_dragged_to_is_saved_as_the_game_ends(player, home):
    window = player.app.window

    def drag_to(size):
        window.request(size=size)
        until(lambda: player.wait() or window.size == size, "the new size")

    drag_to((400, 250))
    player.app.quit()
    player.loop.run()
    window.closed = False
    drag_to((320, 180))
    saved = tomllib.loads((home / "settings.toml").read_text())
    assert (saved["window_width"], saved["window_height"]) == (400, 250)
