"""A full circle in the vertical plane, back to the entry height and heading."""

from systems.maneuvers import ManeuverSystem, pull


class Loop(ManeuverSystem):
    name = "loop"
    message = "Loop"
    duration = 9
    key = "5"
    height_needed = 15

    segments = (pull(360),)
