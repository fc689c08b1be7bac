"""Endless scenery from a fixed set of tiles."""

import math
from collections.abc import Sequence

import esper
from panda3d.core import NodePath

from components.view import Frame


def tile_x(number: int, count: int, width: float, eye_x: float) -> float:
    """The west edge of one of a ring of tiles, moved by whole rings to be nearest the eye."""
    ring = count * width
    return number * width + ring * round((eye_x - (number + 0.5) * width) / ring)


class Scrolling(esper.Processor):
    def __init__(self, tiles: Sequence[NodePath], width: float) -> None:
        self.tiles = tiles
        self.width = width
        self._stretch = math.nan

    def process(self, frame: Frame) -> None:
        eye_x = frame.eye.position.x
        # No tile moves until the eye has crossed the middle or the edge of one.
        if (stretch := eye_x * 2 // self.width) != self._stretch:
            self._stretch = stretch
            for number, tile in enumerate(self.tiles):
                tile.set_x(tile_x(number, len(self.tiles), self.width, (stretch + 0.5) * self.width / 2))
