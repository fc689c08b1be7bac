"""Half a loop up, then half a roll: higher, and heading back."""

from systems.maneuvers import ManeuverSystem, pull, roll


class Immelmann(ManeuverSystem):
    name = "immelmann"
    message = "Immelmann"
    duration = 6.5
    key = "6"
    height_needed = 10

    segments = (pull(180, share=4.7), roll(180, share=1.8))
