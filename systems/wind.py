"""The wind, for whatever feels it."""

import math
from random import Random

import esper

from components.motion import Clock
from components.space import Vector, clamp, heading_vector
from components.terrain import HeightField
from components.wind import Gusts, GustWave, Updrafts, Wind
from systems.resources import optional_resource, resource
from systems.updrafts import updraft_at

_CALM = Vector(0)
#: Each wave's length in metres, and its share of the strength. Long waves carry the most.
_SPECTRUM = ((830, 0.62), (510, 0.56), (320, 0.5), (190, 0.42), (120, 0.34), (70, 0.26), (43, 0.18))
#: Metres a second.
_WAVE_SPEED = 11
_VERTICAL_SHARE = 0.6
#: The ground calms the air up to this many metres. At the ground no gust lifts, and a share blows level.
_SHELTER_HEIGHT = 90
_SHELTERED_SHARE = 0.4
#: Gusts die away over this many metres above their ceiling.
_SMOOTHING_HEIGHT = 120


def wind_velocity() -> Vector:
    """The wind that is the same everywhere, without the gusts of a storm."""
    wind = optional_resource(Wind)
    return wind.velocity + wind.added if wind else Vector(0)


def add_wind(velocity: Vector) -> None:
    """For this tick, and no later in it than `Phase.RESET`. It does nothing in a round that has no wind."""
    if wind := optional_resource(Wind):
        wind.added = wind.added + Vector(*velocity)


class AddedWindExpiry(esper.Processor):
    def process(self) -> None:
        resource(Wind).added = _CALM


def wind_at(position: Vector) -> Vector:
    """The steady wind, and the gust and the updraft that are there now."""
    wind = wind_velocity()
    if updrafts := optional_resource(Updrafts):
        wind.y += updraft_at(updrafts, resource(HeightField), position, wind)
    gusts = optional_resource(Gusts)
    if gusts is None:
        return wind
    height = resource(HeightField).height_of(position)
    return wind + gust_at(gusts, position, height, resource(Clock).seconds)


def gust_at(gusts: Gusts, place: Vector, height: float, seconds: float) -> Vector:
    """`height` is that of the place above the ground."""
    gust = Vector(0)
    for swing, wave_vector, rate, phase in gusts.waves:
        gust += swing * math.sin(wave_vector.dot(place) - rate * seconds + phase)
    exposure = clamp(height / _SHELTER_HEIGHT, 0, 1)
    level = _SHELTERED_SHARE + (1 - _SHELTERED_SHARE) * exposure
    roughness = clamp(1 - (place.y - gusts.ceiling) / _SMOOTHING_HEIGHT, 0, 1)
    return Vector(gust.x * level, gust.y * exposure, gust.z * level) * roughness


def seeded_gusts(seed: int, strength: float, ceiling: float) -> Gusts:
    """`strength` is about the speed of a typical gust, in metres a second."""
    # Not from `Chance`, which varies with the draw: every run of a race must meet the same air.
    generator = Random(f"{seed} gusts")
    waves = []
    for length, share in _SPECTRUM:
        lift = Vector(0, generator.choice((-1, 1)) * _VERTICAL_SHARE, 0)
        swing = (heading_vector(generator.uniform(0, 360)) + lift) * strength * share
        slant = Vector(0, generator.uniform(-0.5, 0.5), 0)
        per_metre = math.tau / length
        wave_vector = (heading_vector(generator.uniform(0, 360)) + slant) * per_metre
        waves.append(GustWave(swing, wave_vector, _WAVE_SPEED * per_metre, generator.uniform(0, math.tau)))
    return Gusts(tuple(waves), ceiling)
