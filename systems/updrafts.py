"""Rising air: thermals under their clouds, and the wind that a slope turns upward."""

import math
from random import Random

from components.space import Vector, clamp
from components.terrain import HeightField
from components.wind import Thermal, Updrafts

#: Metres: the side of the square that has one thermal; and so many squares each way from the start.
_SQUARE = 1000
_SQUARES = 4
_RADII = (190, 250)
_STRENGTHS = (3.5, 5.0)
#: A thermal gathers over so many metres above the ground, and fades over so many below its cloud.
_GATHERING = 60
_FADING = 90
#: A slope's lift falls to a third at this many metres above it. It is never more than this share of the wind.
_RIDGE_DEPTH = 220
_STEEPEST = 0.7
#: No lift disturbs a landing below this many metres.
_SHELTER = 25


def updraft_at(updrafts: Updrafts, ground: HeightField, place: Vector, wind: Vector) -> float:
    """In metres a second. It is negative where the air sinks."""
    height = max(ground.height_of(place), 0)
    ridge = _ridge_lift(ground, place, height, Vector(wind.x, 0, wind.z)) * min(height / _SHELTER, 1)
    thermal = nearest_thermal(updrafts, place)
    if thermal is None:
        return ridge
    out = (math.hypot(place.x - thermal.x, place.z - thermal.z) / thermal.radius) ** 2
    share = clamp(min(height / _GATHERING, (updrafts.cloud_base - place.y) / _FADING), 0, 1)
    return ridge + thermal.strength * (1 - out) * math.exp(-out) * share


def nearest_thermal(updrafts: Updrafts, place: Vector) -> Thermal | None:
    x = place.x
    z = place.z
    return min(updrafts.thermals, key=lambda each: math.hypot(each.x - x, each.z - z), default=None)


def _ridge_lift(ground: HeightField, place: Vector, height: float, wind: Vector) -> float:
    """The air follows the slope. Higher up, it feels the slope of a wider stretch."""
    reach = 50 + height / 2
    behind, ahead = (place + wind.normalized() * (reach * side) for side in (-1, 1))
    slope = (ground.surface_at(ahead.x, ahead.z) - ground.surface_at(behind.x, behind.z)) / (2 * reach)
    return wind.length() * clamp(slope, -_STEEPEST / 2, _STEEPEST) * math.exp(-height / _RIDGE_DEPTH)


def seeded_thermals(seed: int, ground: HeightField, home: Vector, sunshine: float) -> tuple[Thermal, ...]:
    """A good one stands at `home`, and others are scattered over the land around it."""
    if not sunshine:
        return ()
    chance = Random(f"{seed} thermals")
    thermals = [Thermal(home.x, home.z, _RADII[1], _STRENGTHS[1] * sunshine)]
    for east in range(-_SQUARES, _SQUARES + 1):
        for south in range(-_SQUARES, _SQUARES + 1):
            x, z = (
                at + (step + chance.uniform(-0.2, 0.2)) * _SQUARE
                for at, step in ((home.x, east), (home.z, south))
            )
            thermal = Thermal(x, z, chance.uniform(*_RADII), chance.uniform(*_STRENGTHS) * sunshine)
            if (east or south) and not ground.is_wet(x, z):
                thermals.append(thermal)
    return tuple(thermals)
