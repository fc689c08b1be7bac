"""Things to fly through, one after another."""

from dataclasses import dataclass

from components.space import Vector


@dataclass(frozen=True, slots=True)
class Gate:
    centre: Vector
    yaw: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class GateCourse:
    """A resource."""

    gates: tuple[Gate, ...]
