"""The wind, for whatever feels it."""

from components.space import Vector
from components.wind import Wind
from systems.resources import optional_resource

_CALM = Vector(0)


def wind_velocity() -> Vector:
    wind = optional_resource(Wind)
    return wind.velocity if wind else _CALM
