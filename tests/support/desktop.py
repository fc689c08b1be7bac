"""The real game in a real window, worked with xdotool."""

import os
import subprocess
import time
from contextlib import contextmanager

import numpy as np
from PIL import ImageGrab

from support.rounds import PROGRAM

WIDTH, HEIGHT = 640, 360


def xdotool(*words):
    return subprocess.run(
        ["xdotool", *map(str, words)], capture_output=True, text=True, check=False
    ).stdout.strip()


def until(condition, what, seconds=40):
    """Waits for something to be so. The limit only ends a failed test; it times nothing."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(0.03)
    return result


class GameWindow:
    def __init__(self, process):
        self.process = process
        self.id = until(lambda: xdotool("search", "--onlyvisible", "--name", "^Wingover$"), "the window")
        xdotool("windowmove", self.id, 0, 0)
        self.point(0.5, 0.5)

    def point(self, x, y):
        xdotool("mousemove", round(x * WIDTH), round(y * HEIGHT))

    def click(self, x, y):
        self.point(x, y)
        xdotool("click", 1)

    def drag(self, start, end):
        self.point(*start)
        xdotool("mousedown", 1)
        for share in (0, 0.3, 0.6, 1):
            self.point(*(np.array(start) * (1 - share) + np.array(end) * share))
            self.await_frames(8)
        xdotool("mouseup", 1)

    def await_frames(self, count):
        """Of a round in motion."""
        for _ in range(count):
            before = self.pixels()
            until(lambda before=before: (self.pixels() != before).any(), "a new frame")

    def pixels(self, width=WIDTH, height=HEIGHT):
        assert self.process.poll() is None, "the game has ended"
        return np.array(
            ImageGrab.grab((0, 0, width, height), xdisplay=os.environ["DISPLAY"]).convert("RGB"), int
        )


@contextmanager
def game_window(*arguments):
    command = [*PROGRAM, "play", *arguments, "--size", f"{WIDTH}x{HEIGHT}", "--quality", "low"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    try:
        yield GameWindow(process)
    finally:
        process.kill()
        process.output = process.communicate()[0]
