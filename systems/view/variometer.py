"""A glider's variometer sings: higher and quicker in lift, and one low note in strong sink."""

import esper

from components.motion import Velocity
from components.real_flight import WinchCable
from components.view import Frame
from systems.view.sound import Speaker

#: In metres a second. Between these it is silent.
_LIFT = 0.2
_SINK = -2.2
_LOUDEST_CLIMB = 6
_VOLUME = 0.12


class Variometer(esper.Processor):
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._beeps = 0.0

    def process(self, frame: Frame) -> None:
        climb = min(esper.component_for_entity(frame.seat, Velocity).linear.y, _LOUDEST_CLIMB)
        if not frame.step or esper.component_for_entity(frame.seat, WinchCable).hooked:
            return
        if climb > _LIFT:
            self._beeps += frame.step * (1.6 + 0.9 * climb)
            self.speaker.sustain("variometer", _VOLUME * (self._beeps % 1 < 0.55), 1 + 0.16 * climb)
        elif climb < _SINK:
            self.speaker.sustain("variometer", _VOLUME / 2, 0.5)
