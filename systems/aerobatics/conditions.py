"""What a segment's `until` may wait for. Any other function of the flight will do too."""

import esper

from components.motion import Velocity
from components.space import TICK, wrapped
from systems.aerobatics.flight import Flight
from systems.aerobatics.segments import Condition

_NEAR_DEGREES = 0.5


def slower_than(speed: float) -> Condition:
    speed = float(speed)
    return lambda flight: flight.speed < speed


def faster_than(speed: float) -> Condition:
    speed = float(speed)
    return lambda flight: flight.speed > speed


def lower_than(height: float) -> Condition:
    """Metres above the ground beneath."""
    height = float(height)
    return lambda flight: flight.height < height


def higher_than(height: float) -> Condition:
    """Metres above the ground beneath."""
    height = float(height)
    return lambda flight: flight.height > height


def on_heading(degrees: float) -> Condition:
    """By the compass: 0 is north, and 90 east."""
    degrees = float(degrees)

    def holds(flight: Flight) -> bool:
        # However quick the turn, some tick falls within one step of the heading.
        rates = esper.component_for_entity(flight.entity, Velocity).angular
        step = abs(flight.pose.orientation.xform(rates).y) * TICK
        return abs(wrapped(flight.heading - degrees)) <= max(step, _NEAR_DEGREES)

    return holds
