"""Shows and sounds the crowd's cheer for the seat's pilot."""

import math
from collections.abc import Sequence

import esper
from panda3d.core import NodePath, PTA_float

from components.crowd import Applause
from components.view import Frame
from systems.view.sound import Speaker
from systems.view.visibility import set_visible

#: By then the balloons have gone. `toy_balloon.vert` has it too.
_CHEER_SECONDS = 11
#: A cheer that is older when it is first noticed, as after a jump in a replay, is not sounded.
_FRESH_SECONDS = 0.5


def _since_cheer(frame: Frame) -> float:
    began = esper.component_for_entity(frame.seat, Applause).began
    return math.inf if began is None else frame.seconds - began


class CheerTime(esper.Processor):
    """Tells the shaders how long ago the cheer began. The balloons are left out between cheers."""

    def __init__(self, since_cheer: PTA_float, balloons: Sequence[NodePath]) -> None:
        self.since_cheer = since_cheer
        self.balloons = balloons

    def process(self, frame: Frame) -> None:
        since = min(_since_cheer(frame), _CHEER_SECONDS)
        self.since_cheer[0] = since
        for node in self.balloons:
            set_visible(node, since < _CHEER_SECONDS)


class CheerSound(esper.Processor):
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._was_fresh = False

    def process(self, frame: Frame) -> None:
        is_fresh = _since_cheer(frame) < _FRESH_SECONDS
        if is_fresh and not self._was_fresh:
            self.speaker.play("cheer", 0.55)
        self._was_fresh = is_fresh
