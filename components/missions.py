"""A helicopter mission: as its file gives it, and as it stands."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.hud import Message
from components.tuning.heli import UnitTuning

KINDS = ("defence", "offence", "rescue")
LOOKS = ("green", "desert", "dusk", "snow")
#: The base's pad is at x = 0, and reaches this many metres each way.
PAD_REACH = 22


class Placement(NamedTuple):
    type: str
    x: float
    #: Where it is bound, if it moves.
    to: float | None = None
    #: The second at which it appears.
    at: float = 0
    target: bool = False


@dataclass(frozen=True, slots=True)
class Mission:
    name: str
    title: str
    kind: str
    briefing: str
    pay: int
    look: str
    #: Pairs of x and height, from west to east. Below 0 is water.
    ground: tuple[tuple[float, float], ...]
    units: tuple[Placement, ...] = ()
    seconds: float | None = None
    #: The most seconds for a star.
    par: float = 0

    @property
    def endless(self) -> bool:
        return not self.units


@dataclass(slots=True)
class Unit:
    type: str
    tuning: UnitTuning
    start_x: float
    goal_x: float | None
    #: True if the mission is not won until it is destroyed.
    target: bool = False
    yaw: float = 90.0


@dataclass(slots=True)
class MissionState:
    """A resource. All the pilots share one mission."""

    waiting: list[Placement]
    #: What must be destroyed, brought home and seen through.
    targets: int
    pickups: int
    convoy: int
    #: The clock's second at which this try began.
    began: float = 0
    destroyed: int = 0
    delivered: int = 0
    arrived: int = 0
    bounty: int = 0
    #: Why the mission was lost.
    failure: Message | None = None
    #: What the HUD's markers point to: a label and an x for each.
    marks: list[tuple[Message, float]] = field(default_factory=list)
