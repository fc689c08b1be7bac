"""Keeps the sky around the eye."""

import esper
from panda3d.core import LVector3f, NodePath

from components.view import Frame

_DRIFT_DEGREES_PER_SECOND = 0.06


class SkyFollow(esper.Processor):
    def __init__(self, sky: NodePath, clouds: NodePath) -> None:
        self.sky = sky
        self.clouds = clouds

    def process(self, frame: Frame) -> None:
        self.sky.set_pos(LVector3f(*frame.eye.position))
        self.clouds.set_h(frame.seconds * _DRIFT_DEGREES_PER_SECOND)
