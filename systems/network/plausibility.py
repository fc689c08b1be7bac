"""The host's tests of what a player reports: whether the aircraft could fly so, and its guns hit so."""

import math
from collections.abc import Sequence

import esper

from components.combat import Weapon, Wreck
from components.network import Sample
from components.real_flight import Airframe
from components.space import FORWARD, TICK, Vector

#: In its own top speeds or cruising speeds: what thin air and a last dive can add.
_OVER_TOP = 1.4
_OVER_CRUISE = 3
#: In metres a second: the strongest wind, a fast maneuver in arcade flight, and a falling wreck.
_WIND = 35
_ARCADE = 120
_FALLING = 400
#: Metres, for a wheel that is lifted out of the ground.
_SLACK = 0.3
#: A shell may strike this far off the line of fire, as the host sees the target a moment later.
_CONE = math.cos(math.radians(35))
_POINT_BLANK = 120


def top_speed_of(entity: int) -> float:
    """Over the ground, and with room to spare."""
    if esper.has_component(entity, Wreck):
        return _FALLING
    airframe = esper.try_component(entity, Airframe)
    if airframe is None:
        return _ARCADE
    return min(_OVER_TOP * airframe.limits.top_speed, _OVER_CRUISE * airframe.cruise_speed) + _WIND


def could_fly(origin: Vector, ticks: int, sample: Sample, top_speed: float) -> bool:
    reach = top_speed * abs(ticks) * TICK + _SLACK
    return sample.velocity.length() <= top_speed and (sample.position - origin).length() <= reach


def could_hit(weapon: Weapon, recent: Sequence[Sample], target: Vector) -> bool:
    """Whether, from any of its recent places, the target lay ahead and in range."""
    reach = weapon.muzzle_speed * weapon.seconds + _POINT_BLANK
    for sample in recent:
        offset = target - sample.position
        distance = offset.length()
        is_ahead = offset.dot(sample.orientation.xform(FORWARD)) > _CONE * distance
        if distance < _POINT_BLANK or (distance < reach and is_ahead):
            return True
    return False
