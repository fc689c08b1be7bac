"""One full roll about the nose, along a straight line."""

from systems.maneuvers import ManeuverSystem, roll


class AileronRoll(ManeuverSystem):
    name = "aileron_roll"
    message = "Aileron roll"
    duration = 3
    key = "3"
    height_needed = 10

    segments = (roll(360),)
