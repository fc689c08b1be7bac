"""Where hits have come from."""

from dataclasses import dataclass, field
from typing import NamedTuple


class HitTaken(NamedTuple):
    second: float
    #: The way to the shooter, in degrees clockwise from north.
    bearing: float


@dataclass(slots=True)
class HitsTaken:
    """Give it to a pilot who is to be shown the direction of damage."""

    #: The latest from each direction, oldest first.
    recent: list[HitTaken] = field(default_factory=list)
