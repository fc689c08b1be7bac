"""A fault in flight, after which the game flies on."""

from systems.maneuvers import ManeuverSystem


class Faulty(ManeuverSystem):
    name = "faulty"
    message = "Faulty"
    duration = 2

    def fly(self, flight):
        if flight.progress > 0.5:
            raise ValueError("out of ideas")
