"""Past the stall, each wing meets the air in its own way.

The wing that is going down meets it more steeply, so it stalls more deeply, lifts less and drags more. That
keeps it going down and back, which is all that a spin or a snap roll is.
"""

import math
from typing import NamedTuple

from components.real_flight import Airflow, Wing
from components.space import Vector, clamp
from systems.real_flight.wing import lift_and_drag, past_stall

#: How far out each wing's force acts, as a share of the span.
_STATION = 0.19
#: Degrees over which the stall spreads along a rolling wing, whose tip and root meet the air differently.
_SPREAD = 15
#: Degrees past the stall by which the two wings are wholly on their own.
_PARTING = 3
#: In a slip, the fuselage shelters the trailing wing, which loses this share of its force for each radian.
_SHELTER = 1.35


class Flow(NamedTuple):
    """What the two wings make of the air, as coefficients."""

    lift: float
    drag: float
    #: From 0 in normal flight to 1 in a stall: how far the moments below take the place of the usual ones.
    parted: float = 0.0
    roll_left: float = 0.0
    nose_left: float = 0.0


def flow_over_wings(wing: Wing, air: Airflow, flaps: float, rates: Vector) -> Flow:
    lift, drag = lift_and_drag(wing, air.attack, flaps, air.ground_effect)
    parted = clamp(past_stall(wing, air.attack) / _PARTING, 0, 1) if wing.spins else 0
    if not parted:
        return Flow(lift, drag)
    left = _one_wing(wing, air, flaps, rates, -1)
    right = _one_wing(wing, air, flaps, rates, 1)
    return Flow(
        lift + ((left.lift + right.lift) / 2 - lift) * parted,
        drag + ((left.drag + right.drag) / 2 - drag) * parted,
        parted,
        left.roll_left + right.roll_left,
        left.nose_left + right.nose_left,
    )


def _one_wing(wing: Wing, air: Airflow, flaps: float, rates: Vector, side: int) -> Flow:
    """`side` is 1 for the right wing, and -1 for the left."""
    slip = math.radians(air.slip)
    attack = math.radians(air.attack)
    speed = air.speed * math.cos(slip)
    arm = side * _STATION * wing.span
    ahead = speed * math.cos(attack) + math.radians(rates.y) * arm
    below = speed * math.sin(attack) - math.radians(rates.z) * arm
    angle = math.atan2(below, ahead)
    lift, drag = lift_and_drag(wing, math.degrees(angle), flaps, air.ground_effect, _SPREAD)
    upward = (lift * math.cos(angle) + drag * math.sin(angle)) * (1 + side * _SHELTER * math.sin(slip))
    forward = lift * math.sin(angle) - drag * math.cos(angle)
    lever = side * _STATION / 2 * (ahead**2 + below**2) / max(air.speed, 1) ** 2
    return Flow(lift, drag, 1, upward * lever, forward * lever)
