"""A climb, a steep turn over the top, and a dive back: reversed, at the entry height."""

import math

from systems.maneuvers import Flight, ManeuverSystem, ease, swell


class Wingover(ManeuverSystem):
    name = "wingover"
    message = "Wingover"
    duration = 9
    key = "8"
    height_needed = 15

    def fly(self, flight: Flight) -> None:
        progress = flight.progress
        # The dive mirrors the climb, so it loses exactly what the climb gained.
        pitch = 62 * math.sin(2 * math.pi * ease(progress)) * (1 - 0.45 * swell(progress))
        flight.aim(yaw=180 * ease(ease(progress)), pitch=pitch, roll=88 * swell(progress) ** 2)
