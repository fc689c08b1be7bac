"""The player's eyes and fingers, inside the rehearsed game from its first frame on, after standin.py.

It takes a request from one pipe and answers on another with what is then on the screen. `Game` is all that
the rehearsal knows of the game's insides, and it imports nothing of them.
"""

import builtins
import ctypes
import gc
import json
import os

_MOST_LOADING_FRAMES = 5000


class Game:
    def __init__(self):
        self.app = next(found for found in gc.get_objects() if type(found).__name__ == "App")

    def is_loading(self):
        return bool(self.app.loading)

    def state(self):
        menu = self.app.menus[-1] if self.app.menus else None
        playing = self.app.round
        return {
            "menu": menu and menu.title,
            "rows": {row.label: row.value for row in menu.rows()} if menu else {},
            "mode": playing and playing.mode.name,
            "trace": playing and playing.trace(),
        }

    def place_of(self, label):
        """Where to tap, in screen heights, and whether that is the row itself or the way to its page."""
        menu = self.app.menus[-1]
        row = [row.label for row in menu.rows()].index(label)
        targets = menu.layout(self.app.window.aspect, self.app.settings.ui_size).targets
        here = [target for target in targets if target.row == row]
        paging = [target for target in targets if target.command.startswith("page")]
        return max(here or paging, key=lambda target: target.rect.centre[0]).rect.centre, bool(here)


class Agent:
    def __init__(self):
        self.game = Game()
        # Its own constructor would take the game's hook off the input.
        self.android = object.__new__(Android)
        self.android.library = ctypes.CDLL("libandroid.so")
        self.window = builtins.base.win

    def report(self):
        return self.game.state() | {"textures": self._layouts()}

    def wait(self, frames):
        yield from range(frames)
        for _ in range(_MOST_LOADING_FRAMES):
            if self.game.is_loading():
                yield

    def choose(self, label):
        for _ in self.game.state()["rows"]:
            place, is_the_row = self.game.place_of(label)
            yield from self.touch(place)
            if is_the_row:
                return

    def touch(self, *places):
        """One finger, through places that are in screen heights."""
        steps = [(DOWN, places[0]), *((MOVE, place) for place in places[1:]), (UP, places[-1])]
        for action, place in steps:
            self.android.motion(action, {0: [part * self.window.get_y_size() for part in place]})
            yield from range(2)

    def back(self):
        self.android.key(BACK)
        yield

    def screenshot(self, path):
        self.window.save_screenshot(path)
        yield

    def _layouts(self):
        cameras = (region.get_camera() for region in self.window.get_active_display_regions())
        textures = (
            texture for camera in cameras if camera for texture in camera.get_top().find_all_textures()
        )
        return sorted({texture.format_format(texture.get_format()) for texture in textures})


def serve():
    """It is taken one step each frame. An error closes the pipes, so that the test never waits in vain."""
    phone = os.environ["REHEARSAL_PHONE"]
    with open(f"{phone}/requests") as requests, open(f"{phone}/answers", "w") as answers:
        agent = Agent()
        for request in requests:
            name, *arguments = json.loads(request)
            yield from getattr(agent, name)(*arguments)
            yield from agent.wait(3)
            print(json.dumps(agent.report()), file=answers, flush=True)


def step(steps, task):
    next(steps, None)
    return task.cont


builtins.base.taskMgr.add(step, extraArgs=[serve()], appendTask=True, sort=60)
