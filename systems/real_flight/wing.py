"""The wing's lift and drag at any angle of attack, as coefficients."""

import math

from components.real_flight import Airframe, Wing
from components.space import GRAVITY, clamp
from systems.real_flight.air import SEA_LEVEL_DENSITY

#: Degrees past the stall over which the flow leaves the wing.
_BREAK = 7
#: The force on a wing that is broadside to the air.
_FLAT_PLATE = 1.5
#: Upside down, a wing stalls at this share of the angle.
_INVERTED_STALL = 0.85


def separation(wing: Wing, attack: float) -> float:
    """How far the wing has stalled, from 0 to 1."""
    past = clamp(max(attack - wing.stall_angle, -attack - wing.stall_angle * _INVERTED_STALL) / _BREAK, 0, 1)
    return past * past * (3 - 2 * past)


def lift_and_drag(wing: Wing, attack: float, flaps: float) -> tuple[float, float]:
    """A straight lift curve up to the stall; beyond it the wing is only a plate held in the wind."""
    flown = clamp(attack, -wing.stall_angle * _INVERTED_STALL, wing.stall_angle)
    lift = wing.level_lift + wing.flap_lift * flaps + _slope(wing) * flown
    stalled = separation(wing, attack)
    angle = math.radians(attack)
    plate = _FLAT_PLATE * math.sin(angle)
    drag_of_lift = wing.induced_drag * lift**2 * (1 - stalled) + plate * math.sin(angle) * stalled
    return (
        lift * (1 - stalled) + plate * math.cos(angle) * stalled,
        wing.drag + wing.flap_drag * flaps**2 + drag_of_lift,
    )


def attack_for(wing: Wing, lift: float, flaps: float) -> float:
    """The angle that gives some lift, were the wing never to stall."""
    return (lift - wing.level_lift - wing.flap_lift * flaps) / _slope(wing)


def stall_speed(airframe: Airframe, flaps: float = 0, density: float = SEA_LEVEL_DENSITY) -> float:
    wing = airframe.wing
    most_lift = wing.most_lift + wing.flap_lift * flaps
    return math.sqrt(2 * airframe.mass * GRAVITY / (density * wing.area * most_lift))


def _slope(wing: Wing) -> float:
    return (wing.most_lift - wing.level_lift) / wing.stall_angle
