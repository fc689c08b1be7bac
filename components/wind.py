"""The air's own motion."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.space import Vector


@dataclass(slots=True)
class Wind:
    """A resource: the part of the wind that is the same everywhere."""

    velocity: Vector
    #: What systems have added to it, for this tick only.
    added: Vector = field(default_factory=lambda: Vector(0))


class GustWave(NamedTuple):
    """Air that swings to and fro, in a wave that travels over the land."""

    #: The air's velocity at the wave's crest.
    swing: Vector
    #: In radians: for each metre along each axis, for each second, and at the start.
    wave_vector: Vector
    rate: float
    phase: float


class Thermal(NamedTuple):
    """A column of rising air, from the ground to its cloud."""

    x: float
    z: float
    #: The air rises within this many metres of the middle, and sinks a little around that.
    radius: float
    #: Metres a second in the middle.
    strength: float


@dataclass(frozen=True, slots=True)
class Updrafts:
    """A resource, where a glider flies. With it, the wind also rises over a slope."""

    thermals: tuple[Thermal, ...]
    #: The height in the world at which the thermals end.
    cloud_base: float


@dataclass(frozen=True, slots=True)
class Gusts:
    """A resource: the part of the wind that changes with the place and the time."""

    waves: tuple[GustWave, ...]
    #: Above this height in the world the air grows smooth.
    ceiling: float
