"""A person on foot, and what stands around them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.space import Vector


@dataclass(slots=True)
class Walker:
    """The entity's `Pose` is the eye point; this is the point that it looks at."""

    look_at: Vector
    #: Metres walked, which time the footsteps.
    distance: float = 0.0


@dataclass(slots=True)
class TouchZones:
    #: The zone that each finger is in: `forward`, `back`, `left` or `right`.
    fingers: dict[int, str] = field(default_factory=dict)


class Barrier(NamedTuple):
    """A wall, wing or post as seen from above: a line from one (x, z) to another, with a thickness."""

    start: tuple[float, float]
    end: tuple[float, float]
    radius: float


@dataclass(frozen=True, slots=True)
class Barriers:
    """A resource."""

    lines: tuple[Barrier, ...]
    #: The lines near each square of ground, filled in as the squares are visited.
    nearby: dict[tuple[int, int], list[Barrier]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Exhibit:
    """A parked machine, which offers its mode to whoever walks up."""

    mode: str
    prompt: str
    #: Keys and values of options, which hold for this visit to the mode.
    options: tuple[tuple[str, str], ...] = ()


@dataclass(slots=True)
class Offer:
    """The machine that a walker is near enough to climb into."""

    exhibit: Exhibit | None = None
