"""Straight up until the speed is gone, a cartwheel on the rudder, and straight down: heading back."""

from systems.maneuvers import Figure, faster_than, hold, pivot, pull


class Hammerhead(Figure):
    key = "f1"
    height_needed = 20

    segments = (pull(90), pivot(), hold(until=faster_than(42)), pull(90))
