"""The small signs of life on the airfield."""

import math

import esper
from panda3d.core import NodePath

from components.view import Frame
from components.walking import Walker
from systems.queries import the
from systems.view.sound import Speaker

_STRIDE = 1.5


class Windsock(esper.Processor):
    def __init__(self, sock: NodePath) -> None:
        self.sock = sock

    def process(self, frame: Frame) -> None:
        gust = math.sin(frame.seconds * 0.9) + 0.4 * math.sin(frame.seconds * 3.1)
        self.sock.set_hpr(-20 + 9 * gust, 0, 4 * math.sin(frame.seconds * 1.7))


class WalkSound(esper.Processor):
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._steps = int(the(Walker).distance / _STRIDE)

    def process(self, frame: Frame) -> None:
        if frame.step:
            self.speaker.sustain("wind", 0.1 + 0.04 * math.sin(frame.seconds * 0.9), 0.7)
        steps = int(the(Walker).distance / _STRIDE)
        if steps != self._steps:
            self._steps = steps
            self.speaker.play("step", 0.35, 0.92 if steps % 2 else 1.06)
