"""A corkscrew: one full turn about a level axis that lies 30 degrees off the nose."""

from systems.maneuvers import ManeuverSystem, pull, roll


class BarrelRoll(ManeuverSystem):
    name = "barrel_roll"
    message = "Barrel roll"
    duration = 7
    key = "4"
    height_needed = 15

    # The two sides of a 30-degree triangle whose long side is one whole turn.
    segments = (roll(360 * 3**0.5 / 2) & pull(360 / 2),)
