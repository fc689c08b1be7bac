"""Turns a lighthouse's beams."""

import esper
from panda3d.core import LQuaternionf, NodePath

from components.space import orientation_of
from components.view import Frame

_LIGHTHOUSE_DEGREES_PER_SECOND = 30


class LighthouseBeams(esper.Processor):
    def __init__(self, lantern: NodePath) -> None:
        self.lantern = lantern

    def process(self, frame: Frame) -> None:
        self.lantern.set_quat(LQuaternionf(*orientation_of(frame.seconds * _LIGHTHOUSE_DEGREES_PER_SECOND)))
