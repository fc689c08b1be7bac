"""Three maneuvers in one file, flown with the controls."""

import math

from systems.maneuvers import Flight, ManeuverSystem, ease, swell


class Porpoise(ManeuverSystem):
    name = "porpoise"
    message = "Porpoise"
    duration = 3
    key = ";"

    def fly(self, flight: Flight) -> None:
        flight.raise_nose(30 * math.cos(2 * math.pi * flight.progress))
        flight.turn(-10)


class Sidestep(ManeuverSystem):
    name = "sidestep"
    message = "Sidestep"
    duration = 2.5
    key = "0"

    def fly(self, flight: Flight) -> None:
        flight.aim(yaw=25 * ease(flight.progress), pitch=8 * swell(flight.progress), roll=0)
        flight.climb(6)


class Lopsided(ManeuverSystem):
    """It ends banked, so the game has to recover, and `check` has to fail it."""

    name = "lopsided"
    message = "Lopsided"
    duration = 2

    def fly(self, flight: Flight) -> None:
        flight.roll(35)
        flight.pull(4)
        attitude = flight.attitude
        if flight.progress == 0.5:
            flight.say(f"Halfway at {attitude.yaw:.0f}, {attitude.pitch:.0f}, {attitude.roll:.0f}")
