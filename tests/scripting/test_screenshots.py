"""Each script has a process of its own, as a process can have only one Ursina."""

import numpy as np
import pytest
from PIL import Image
from support.rounds import wingover as command
from support.scripts import output_of_script, run_python

import wingover

TWO_GAMES = """
import os, sys
import esper, numpy as np, wingover

environment = dict(os.environ)
game, twin, other = wingover.start("island"), wingover.start("island"), wingover.start("simulator")
pictures = {"start": game.screenshot((160, 120))}
assert game.state["t"] == 0
game.step(stick_x=0.5, ticks=60)
pictures["banked"] = game.screenshot((160, 120))
pictures["other"] = other.screenshot((64, 96))
other.close()
pictures["again"] = game.screenshot((160, 120))
game.step(ticks=6)
pictures["later"] = game.screenshot((160, 120))
assert game.step(ticks=60) == twin.step(stick_x=0.5, ticks=126)
assert esper.current_world == "default" and dict(os.environ) == environment
assert "screeninfo" not in sys.modules
np.savez("pictures", **pictures)
"""


def gap(first, second):
    return np.abs(first.astype(int) - second).mean()


@pytest.mark.slow
def test_games_are_pictured_in_turn_with_no_display_and_are_not_changed(tmp_path, home):
    assert output_of_script(tmp_path, TWO_GAMES) == ""
    pictures = np.load(tmp_path / "pictures.npz")
    start = pictures["start"]
    assert (start.shape, start.dtype, pictures["other"].shape) == ((120, 160, 3), np.uint8, (96, 64, 3))
    red, _, blue = start[5, 40].astype(int)
    assert blue > red + 40  # The sky is blue, and at the top.
    assert gap(pictures["banked"], pictures["again"]) == 0
    assert 0 < gap(pictures["banked"], pictures["later"]) < gap(pictures["banked"], start)
    assert not home.exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "size"), [("island", (640, 360)), ("flak", (360, 480)), ("heli", (480, 360))]
)
def test_the_picture_is_that_of_shot(mode, size, tmp_path, display):
    shot = command("shot", mode, "--at", 2, "--size", "{}x{}".format(*size), "-o", tmp_path / "shot.png")
    assert shot.returncode == 0, shot.stderr
    script = f"""
import numpy, wingover
with wingover.start({mode!r}) as game:
    game.step(ticks=120)
    numpy.save("picture", game.screenshot({size}))
"""
    output_of_script(tmp_path, script)
    assert gap(np.load(tmp_path / "picture.npy"), np.asarray(Image.open(tmp_path / "shot.png"))) < 0.2


@pytest.mark.slow
def test_a_process_with_a_window_of_its_own_is_told_why_there_is_no_picture(tmp_path):
    script = """
from direct.showbase.ShowBase import ShowBase
import wingover
ShowBase(windowType="none")
wingover.start("simulator").screenshot()
"""
    assert "has opened Ursina or Panda3D" in run_python(tmp_path, "-c", script).stderr.splitlines()[-1]


@pytest.mark.parametrize(("size", "words"), [(640, "a width and a height"), ((10, 10), "from 64 to 8192")])
def test_a_wrong_size_names_the_cause(size, words):
    with wingover.start("simulator") as game, pytest.raises(wingover.UserError, match=words):
        game.screenshot(size)
