"""Half a roll, then half a loop down: lower, and heading back."""

from systems.maneuvers import ManeuverSystem, pull, roll


class SplitS(ManeuverSystem):
    name = "split_s"
    message = "Split-S"
    duration = 6.5
    key = "7"
    height_needed = 190

    segments = (roll(180, share=1.8), pull(180, share=4.7))
