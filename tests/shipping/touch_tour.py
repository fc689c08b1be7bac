"""Plays every mode by touch alone: `touch_tour.py STANDIN WIDTHxHEIGHT FOLDER...`.

The folders go first on the module path. Fingers come in through the C stand-in, on a screen with a
cut-out at the left and a navigation bar at the right. Screenshots go into the user's folder.
"""

import os
import sys
from argparse import Namespace
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1]))
sys.path[:0] = sys.argv[3:]
os.environ["WINGOVER_NETWORK"] = "loopback"

import numpy as np
from shipping import standin as s

from components.seats import Screen
from game.application.startup import start
from game.files.folders import user_folder
from game.files.pictures import save_picture
from game.modes import MODES
from game.rendering.engine.window import Window
from game.rounds.session import Session
from systems.resources import resource
from systems.view.land import LandDetail

WIDTH, HEIGHT = map(int, sys.argv[2].split("x"))
LEFT, RIGHT = HEIGHT // 10, HEIGHT // 8
android = s.Android(sys.argv[1])
android.set("cutout", LEFT, 0, 0, 0)
android.set("bars", 0, 0, RIGHT, 0)
Window.has_focus = property(lambda window: not window.minimized)  # Xvfb gives no window the focus.
loop = start(Namespace(mode=None, set=[], seed=1, size=(WIDTH, HEIGHT), quality="low", mobile=True))
app = loop.app


def wait(frames=1):
    for _ in range(frames):
        loop.frame(0.1)
    while app.loading:
        loop.frame(0.1)


def picture(name):
    save_picture(app.window.screenshot(), user_folder() / f"{name}.png")
    texture = app.window.output.get_screenshot()
    return np.frombuffer(texture.get_ram_image_as("RGB"), np.uint8).reshape(HEIGHT, WIDTH, 3)


def still_picture(name):
    """A pause does not stop a note from running out, nor the land from gaining detail."""
    wait()
    while app.notes.current(0) or is_land_being_built():
        wait()
    return picture(name)


def is_land_being_built():
    details = [system for system in app.scene.stage.systems if isinstance(system, LandDetail)]
    return any(detail._wanted or detail._put_off for detail in details)


def tap(rect):
    x, y = rect.centre
    for action in (s.DOWN, s.UP):
        android.motion(action, {0: (LEFT + x * HEIGHT, y * HEIGHT)})
    wait(2)


def choose(label):
    menu = app.menus[-1]
    row = [row.label for row in menu.rows()].index(label)
    for _ in menu.rows():
        targets = menu.layout(app.window.aspect, app.settings.ui_size).targets
        here = [target for target in targets if target.row == row]
        tap((here or [target for target in targets if target.command.startswith("page")])[-1].rect)
        if here:
            return
    raise AssertionError(f"{label} cannot be reached")


def drag(start_x, end_x, y):
    for action, x in ((s.DOWN, start_x), (s.MOVE, end_x), (s.MOVE, end_x), (s.UP, end_x)):
        android.motion(action, {0: (x * WIDTH, y * HEIGHT)})
        wait(2)


def play(mode):
    choose(mode.title)
    while app.menus:
        choose(app.menus[-1].rows()[0].label)
    assert app.round.mode.name == mode.name
    drag(0.35, 0.18, 0.55)
    drag(0.62, 0.75, 0.3)
    colours = picture(mode.name).astype(int) @ (1, 256, 65536)
    assert len(np.unique(colours)) > 1500, "the picture is blank"
    assert not colours[:, : LEFT - 1].any() and not colours[:, 1 - RIGHT :].any(), "drawn under an inset"
    assert app.window.size == (WIDTH - LEFT - RIGHT, HEIGHT)
    touched = app.round.trace()
    with Session(mode, app.round.setup) as alone:
        while alone.trace()["t"] < touched["t"]:
            alone.tick()
        assert alone.trace() != touched, f"{mode.name} took no notice of the finger"
    go_to_the_background_and_back(mode)
    app.round.activate()
    tap(next(button.rect for button in resource(Screen).buttons if button.action == "pause"))
    choose("Leave")
    assert app.menus[-1].title == "Wingover"


def go_to_the_background_and_back(mode):
    with patch.object(Window, "minimized", True):
        wait(2)
        assert (app.menus[-1].title, android.get("sensor_on")) == ("Paused", 0)
        assert mode.name in (user_folder() / "progress.json").read_text()
    before = still_picture(f"{mode.name}-paused")
    # What Panda3D does as Android takes the GL context away.
    assert app.window.output.get_gsg().get_prepared_objects().release_all_textures() > 0
    app.window.output.get_gsg().release_all()
    wait()
    assert np.array_equal(picture(f"{mode.name}-paused"), before), "something was lost with the GL context"
    android.key(s.BACK)
    wait()
    assert (app.menus, app.devices.in_use, android.get("sensor_on")) == ([], "touch", 1)


loop.frame(0)
assert len(np.unique(picture("splash").reshape(-1, 3)[::7], axis=0)) > 200, "there is no splash screen"
wait(2)
picture("title")
for each in MODES.values():
    play(each)
    print(each.name)
