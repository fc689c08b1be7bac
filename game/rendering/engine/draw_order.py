"""The order in which the things of a scene are drawn. Machines have no layer, and come before them all."""

from enum import IntEnum, auto

from panda3d.core import NodePath


class Layer(IntEnum):
    # What is opaque goes nearest first, so that what it hides costs no pixels.
    CLOUDS = auto()
    LAND = auto()
    WATER = auto()
    DISTANCE = auto()
    SKY = auto()
    # What is blended goes furthest first.
    STARS = auto()
    GROUND_MARKS = auto()
    SHADOWS = auto()
    RIBBON = auto()
    MARKERS = auto()
    ENTITIES = auto()
    BEAMS = auto()
    LIGHTS = auto()
    SMOKE = auto()
    PROPELLERS = auto()
    GHOST_DEPTH = auto()
    GHOST_SKIN = auto()
    RAIN = auto()


def draw_in(node: NodePath, layer: Layer) -> None:
    node.set_bin("fixed", layer)
