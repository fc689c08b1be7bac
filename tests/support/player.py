"""A player of the whole game in this process, a frame at a time."""

import io

import numpy as np
from PIL import Image

from components.seats import Touch
from game.application.app import App
from game.application.loop import Loop
from game.files.pictures import encoded
from game.files.settings import SettingsFile
from game.input.signals import Signal
from game.interface.notes import Notes


class Player:
    def __init__(self, window, home):
        self.app = App(window, SettingsFile(home), Notes(), seed=1)
        self.app.settings.quality = "low"
        self.loop = Loop(self.app)
        self.app.show_title()
        self.wait()

    @property
    def menu(self):
        return self.app.menus[-1]

    def wait(self, frames=1):
        for _ in range(frames):
            self.loop.guarded_frame(0.05)
        while self.app.loading:
            self.loop.guarded_frame(0.05)

    def send(self, *events):
        self.app.devices.desktop._events += events
        self.wait()

    def press(self, *sources):
        for source in sources:
            self.send(Signal(source, 1), Signal(source, 0))

    def tap(self, *labels):
        """With one finger, turning the pages if need be."""
        aspect = self.app.window.aspect
        for label in labels:
            row = [row.label for row in self.menu.rows()].index(label)
            while True:
                targets = self.menu.layout(aspect, self.app.settings.ui_size).targets
                here = [target for target in targets if target.row == row]
                x, y = (here or [target for target in targets if target.command.startswith("page")])[
                    -1
                ].rect.centre
                self.send(*(Touch(0, phase, x / aspect, y) for phase in ("down", "up")))
                if here:
                    break


def pixels_of(window):
    """Rows of RGB."""
    return np.array(Image.open(io.BytesIO(encoded(window.screenshot(), ".png"))).convert("RGB"), int)
