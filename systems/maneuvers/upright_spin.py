"""A stall, three turns of a spin to the left, and a pull out of the dive."""

from systems.maneuvers import Figure, faster_than, hold, pull, spin


class Spin(Figure):
    key = "f3"
    height_needed = 320

    segments = (spin(1080), hold(until=faster_than(42)), pull(90))
