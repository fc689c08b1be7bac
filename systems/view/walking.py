"""Footsteps and a breeze."""

import math

import esper

from components.view import Frame
from components.walking import Walker
from systems.view.sound import Speaker

_STRIDE = 1.5


class WalkSound(esper.Processor):
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._steps: int | None = None

    def process(self, frame: Frame) -> None:
        if frame.step:
            self.speaker.sustain("wind", 0.1 + 0.04 * math.sin(frame.seconds * 0.9), 0.7)
        steps = int(esper.component_for_entity(frame.seat, Walker).distance / _STRIDE)
        if self._steps not in (None, steps):
            self.speaker.play("step", 0.35, 0.92 if steps % 2 else 1.06)
        self._steps = steps
