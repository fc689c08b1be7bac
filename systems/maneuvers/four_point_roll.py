"""One roll, with a stop at each quarter."""

from systems.maneuvers import Figure, hold, roll


class FourPointRoll(Figure):
    message = "Four-point roll"
    key = "f5"
    height_needed = 10

    segments = (3 * (roll(90), hold(seconds=0.6)), roll(90))
