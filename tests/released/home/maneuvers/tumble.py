"""Every kind of segment, with and without its optional arguments."""

from systems.maneuvers import ManeuverSystem, climb, hold, pull, roll, turn


class Tumble(ManeuverSystem):
    name = "tumble"
    message = "Tumbling, à la carte"
    duration = 9
    key = "t"
    height_needed = 20
    segments = (
        turn(60, share=2, bank=45) & climb(25),
        hold(),
        pull(20, share=0.5),
        roll(-360, share=2),
        pull(-20, share=0.5),
        turn(-15),
        climb(-10, share=2) & hold(share=1.5),
    )
