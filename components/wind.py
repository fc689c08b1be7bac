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


@dataclass(frozen=True, slots=True)
class Gusts:
    """A resource: the part of the wind that changes with the place and the time."""

    waves: tuple[GustWave, ...]
    #: Above this height in the world the air grows smooth.
    ceiling: float
