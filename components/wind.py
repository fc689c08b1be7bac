"""The air's own motion."""

from dataclasses import dataclass

from components.space import Vector


@dataclass(frozen=True, slots=True)
class Wind:
    """A resource."""

    velocity: Vector
