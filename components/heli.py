"""A pilot's helicopter."""

from dataclasses import dataclass, field

#: From its middle down to its skids, in metres.
SKID_HEIGHT = 2.2


@dataclass(slots=True)
class Rotorcraft:
    #: Kilograms with its load, and newtons at full throttle.
    mass: float
    power: float
    steepest_lean: float
    throttle: float = 0.0
    #: Degrees toward +x.
    lean: float = 0.0
    facing: int = 1
    #: -90 is east and -270 west; between them the nose swings past the camera.
    yaw: float = -90.0
    landed: bool = False
    #: The enemy that the gun would fire at.
    target: int | None = None


@dataclass(slots=True)
class Sortie:
    """How one try at a mission has gone."""

    ticks: int = 0
    #: The least share of its armour that the helicopter has had.
    lowest_armour: float = 1.0


@dataclass(slots=True)
class Cabin:
    seats: int
    #: The seats that each person or crate aboard takes.
    aboard: list[int] = field(default_factory=list)

    @property
    def free_seats(self) -> int:
        return self.seats - sum(self.aboard)
