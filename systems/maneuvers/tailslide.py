"""Straight up to a standstill, a slide back on the tail, and a flip into the dive."""

from systems.maneuvers import Figure, faster_than, hold, pull, slide


class Tailslide(Figure):
    key = "f2"
    height_needed = 45

    segments = (pull(90), slide(), hold(until=faster_than(42)), pull(90))
