"""The wing's lift and drag at any angle of attack, as coefficients."""

import math

from components.real_flight import Airframe, Wing
from components.space import GRAVITY, clamp
from systems.real_flight.air import SEA_LEVEL_DENSITY

#: Degrees past the stall over which the flow leaves the wing.
_BREAK = 7
#: The force on a wing that is broadside to the air.
_FLAT_PLATE = 1.5
#: Upside down, a cambered wing stalls at this share of the angle.
_INVERTED_STALL = 0.85
#: The lift that the ground adds, for each share of the induced drag that it takes.
_CUSHION = 0.2


def inverted_stall_angle(wing: Wing) -> float:
    """The angle of attack, below zero, at which the wing stalls under a push."""
    return -wing.stall_angle if wing.symmetric else -wing.stall_angle * _INVERTED_STALL


def past_stall(wing: Wing, attack: float) -> float:
    """The degrees by which the wing is beyond the stall, either way up. In normal flight it is negative."""
    return attack - wing.stall_angle if attack > 0 else inverted_stall_angle(wing) - attack


def separation(wing: Wing, attack: float, spread: float = _BREAK) -> float:
    """How far the wing has stalled, from 0 to 1."""
    past = clamp(past_stall(wing, attack) / spread, 0, 1)
    return past * past * (3 - 2 * past)


def lift_and_drag(
    wing: Wing, attack: float, flaps: float, ground_effect: float = 0, spread: float = _BREAK
) -> tuple[float, float]:
    """A straight lift curve up to the stall; beyond it the wing is only a plate held in the wind."""
    flown = clamp(attack, inverted_stall_angle(wing), wing.stall_angle)
    lift = (wing.level_lift + wing.flap_lift * flaps + lift_slope(wing) * flown) * (
        1 + _CUSHION * ground_effect
    )
    drag = wing.drag + wing.flap_drag * flaps**2
    induced = wing.induced_drag * lift**2 * (1 - ground_effect)
    if flown == attack:
        return lift, drag + induced
    stalled = separation(wing, attack, spread)
    angle = math.radians(attack)
    plate = _FLAT_PLATE * math.sin(angle)
    drag_of_lift = induced * (1 - stalled) + plate * math.sin(angle) * stalled
    return lift * (1 - stalled) + plate * math.cos(angle) * stalled, drag + drag_of_lift


def attack_for(wing: Wing, lift: float, flaps: float) -> float:
    """The angle that gives some lift, were the wing never to stall."""
    return (lift - wing.level_lift - wing.flap_lift * flaps) / lift_slope(wing)


def stall_speed(airframe: Airframe, flaps: float = 0, density: float = SEA_LEVEL_DENSITY) -> float:
    wing = airframe.wing
    most_lift = wing.most_lift + wing.flap_lift * flaps
    return math.sqrt(2 * airframe.mass * GRAVITY / (density * wing.area * most_lift))


def lift_slope(wing: Wing) -> float:
    """For each degree of attack."""
    return (wing.most_lift - wing.level_lift) / wing.stall_angle
