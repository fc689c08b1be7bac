"""A windsock in a light, gusty wind."""

import math

import esper
from panda3d.core import NodePath

from components.view import Frame


class Windsock(esper.Processor):
    def __init__(self, sock: NodePath) -> None:
        self.sock = sock

    def process(self, frame: Frame) -> None:
        gust = math.sin(frame.seconds * 0.9) + 0.4 * math.sin(frame.seconds * 3.1)
        self.sock.set_hpr(-20 + 9 * gust, 0, 4 * math.sin(frame.seconds * 1.7))
