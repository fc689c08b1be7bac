"""A level pass on one wing tip, with the nose held up so that the fuselage carries the weight."""

from systems.maneuvers import Figure, Flight, ease


class KnifeEdge(Figure):
    duration = 7
    key = "f8"
    height_needed = 10

    def fly(self, flight: Flight) -> None:
        over = ease(min(flight.elapsed, 7 - flight.elapsed, 1.2) / 1.2)
        flight.aim(pitch=11 * over, roll=90 * over)
        flight.climb(0)
