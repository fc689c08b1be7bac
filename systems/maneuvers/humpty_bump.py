"""Straight up, a half loop over the top, and straight down."""

from systems.maneuvers import Figure, hold, pull


class HumptyBump(Figure):
    key = "f7"
    height_needed = 30

    segments = (pull(90), hold(seconds=0.5), pull(180), hold(seconds=0.3), pull(90))
