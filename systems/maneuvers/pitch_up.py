"""A step up: the altitude changes at a constant rate while the pitch eases in and out."""

from systems.maneuvers import Flight, ManeuverSystem, swell


class PitchUp(ManeuverSystem):
    name = "pitch_up"
    message = "Pitching up"
    duration: float = 3
    aerobatic = False

    rise = 15
    pitch = 15

    def fly(self, flight: Flight) -> None:
        flight.aim(pitch=self.pitch * swell(flight.progress))
        flight.climb(self.rise / self.duration)
        if flight.progress > 0.5:
            flight.say(self.message, altitude=flight.position.y)
