"""Things that a feature puts into the world, and what a replay keeps of their components."""

from collections import deque
from dataclasses import dataclass, field

#: The `Actor.role` of what `add_object` makes.
OBJECT = "object"


@dataclass(slots=True)
class Recorded:
    """Marks a pilot or an object whose components of the `RecordedTypes` go into replays."""

    #: True in a replay, for one whose components are all of a mod that is not here.
    unknown: bool = False


@dataclass(frozen=True, slots=True)
class RecordedTypes:
    """A resource: the dataclasses that are recorded, by their names in a replay."""

    by_name: dict[str, type]


@dataclass(slots=True)
class RecentObjects:
    """A resource: the ticks at which the last objects were made."""

    ticks: deque[int] = field(default_factory=deque)
