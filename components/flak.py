"""The flak gun's mounting, its targets and its tally."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.space import Vector


@dataclass(slots=True)
class Turret:
    """Each pair is traverse (to the right) and elevation."""

    rates: tuple[float, float] = (0, 0)
    #: Degrees that `Look` commands have asked for, and that the gun has yet to turn.
    owed: tuple[float, float] = (0, 0)
    #: True in the low gear that goes with the zoomed view.
    fine: bool = False
    #: Where to aim for the nearest jet to the line of fire, if the sight is on.
    lead: Vector | None = None


@dataclass(slots=True)
class Jet:
    """A jet that has not been shot down."""

    metres_left: float
    attacks: bool = False
    evasions_left: int = 0


@dataclass(slots=True)
class Raid:
    """A resource: what the jets are sent against, and how many have been sent."""

    site: Vector
    ticks_to_next: int
    launched: int = 0
    wave: int = 0
    #: Formations of the present wave that are still to come.
    groups_left: int = 0


@dataclass(frozen=True, slots=True)
class Escaped:
    """An event: a jet has flown its line and got away."""


class Kill(NamedTuple):
    range: int
    points: int


@dataclass(slots=True)
class Tally:
    """One gunner's figures."""

    kills: list[Kill] = field(default_factory=list)
    hits: int = 0
    fired: int = 0
