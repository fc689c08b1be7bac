"""A programme of figures, each to be flown in a box."""

from dataclasses import dataclass

from components.space import Vector


@dataclass(frozen=True, slots=True)
class Call:
    """A figure on the programme, and the space it fills, from its entry point and heading."""

    maneuver: str
    title: str
    seconds: float
    low: Vector
    high: Vector


@dataclass(frozen=True, slots=True)
class Box:
    centre: Vector
    yaw: float
    half_size: Vector
    #: Where a figure must begin to sit in the middle of the box.
    ideal_entry: Vector


@dataclass(slots=True)
class Airshow:
    """One pilot's display."""

    programme: tuple[Call, ...]
    box: Box | None = None
    #: What the figure now being flown will earn; None until the called figure has begun.
    earning: int | None = None
