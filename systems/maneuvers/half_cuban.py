"""Five eighths of a loop, half a roll on the way down, and out: heading back."""

from systems.maneuvers import Figure, hold, pull, roll


class HalfCuban(Figure):
    message = "Half Cuban"
    key = "f6"
    height_needed = 20

    segments = (pull(225), hold(seconds=0.7), roll(180), hold(seconds=0.7), pull(45))
