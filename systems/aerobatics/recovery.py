"""What is flown between maneuvers: the way back to level flight, and level flight upside down."""

from components.space import TICK, Quaternion, attitude_of, clamp, wrapped
from systems.aerobatics.flight import Flight
from systems.aerobatics.system import ManeuverSystem

_ROLL_RATE = 180
_PITCH_RATE = 60
#: Metres a second, each second.
_ACCELERATION = 12
#: Steeper than this, in degrees, there is no telling which way up the wings are.
_NEAR_VERTICAL = 89
_LEVEL = 1e-6


def is_level(orientation: Quaternion, tolerance: float = _LEVEL, inverted: bool = False) -> bool:
    _, pitch, roll = attitude_of(orientation)
    return abs(pitch) <= tolerance and abs(wrapped(roll - 180 * inverted)) <= tolerance


class Recovery(ManeuverSystem):
    """It levels off, upside down if the record says so, and goes back to the entry speed."""

    name = "recovery"
    message = "Recovering"

    def fly(self, flight: Flight) -> None:
        record = flight.record
        if record.speed is not None:
            step = _ACCELERATION * TICK
            missing = record.entry_speed - record.speed
            record.speed = record.speed + clamp(missing, -step, step) if abs(missing) > step else None
        _, pitch, roll = flight.attitude
        roll = wrapped(roll - 180 * record.inverted)
        if abs(pitch) > _NEAR_VERTICAL:
            flight.pull(_PITCH_RATE)
            return
        flight.roll(clamp(-roll / TICK, -_ROLL_RATE, _ROLL_RATE))
        flight.raise_nose(clamp(-pitch / TICK, -_PITCH_RATE, _PITCH_RATE))
        if abs(roll) <= _ROLL_RATE * TICK and abs(pitch) <= _PITCH_RATE * TICK and record.speed is None:
            flight.finish()


class InvertedFlight(ManeuverSystem):
    """It follows a figure that ends upside down, until the pilot leaves it."""

    #: No file can have a name with a space in it.
    name = "inverted flight"
    message = "Inverted: move the stick to roll upright"
    aerobatic = False

    def fly(self, flight: Flight) -> None:
        """Straight on."""


#: The names of these two, which are the game's own and in no catalogue.
BETWEEN_FIGURES = (Recovery.name, InvertedFlight.name)
