"""Brings an aircraft back to level flight when a maneuver leaves it any other way."""

from components.space import TICK, Quaternion, attitude_of, clamp
from systems.aerobatics.flight import Flight
from systems.aerobatics.system import ManeuverSystem

_ROLL_RATE = 180
_PITCH_RATE = 60
#: Steeper than this, in degrees, there is no telling which way up the wings are.
_NEAR_VERTICAL = 89
_LEVEL = 1e-6


def is_level(orientation: Quaternion, tolerance: float = _LEVEL) -> bool:
    _, pitch, roll = attitude_of(orientation)
    return abs(pitch) <= tolerance and abs(roll) <= tolerance


class Recovery(ManeuverSystem):
    name = "recovery"
    message = "Recovering"

    def fly(self, flight: Flight) -> None:
        _, pitch, roll = flight.attitude
        if abs(pitch) > _NEAR_VERTICAL:
            flight.pull(_PITCH_RATE)
            return
        flight.roll(clamp(-roll / TICK, -_ROLL_RATE, _ROLL_RATE))
        flight.raise_nose(clamp(-pitch / TICK, -_PITCH_RATE, _PITCH_RATE))
        if abs(roll) <= _ROLL_RATE * TICK and abs(pitch) <= _PITCH_RATE * TICK:
            flight.finish()
