"""A spin on a level line: one wing is stalled, and the other throws the aircraft round."""

from systems.maneuvers import Figure, snap


class SnapRoll(Figure):
    key = "f4"
    height_needed = 20

    segments = (snap(360),)
