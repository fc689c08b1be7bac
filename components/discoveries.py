"""Things to find and to dare in free flight."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.space import Triple, Vector


class Visit(NamedTuple):
    """Come within some metres of a place."""

    place: Triple
    reach: float


class PassUnder(NamedTuple):
    """Cross, either way, an upright opening that stands on the line between two places, as x and z."""

    left: tuple[float, float]
    right: tuple[float, float]
    top: float
    inverted: bool = False


class Circle(NamedTuple):
    """Go once round a place, within some metres of it and no higher than it."""

    place: Triple
    reach: float


class Skim(NamedTuple):
    """Stay within some metres of the water."""

    height: float
    seconds: float


class Follow(NamedTuple):
    """Fly along a line of places, as x and z, from either end to the other."""

    places: tuple[tuple[float, float], ...]
    reach: float
    top: float


class Stop(NamedTuple):
    """Land, and come to a stop on ground no higher than `top`, within some metres of a place."""

    place: tuple[float, float]
    reach: float
    top: float


type Goal = Visit | PassUnder | Circle | Skim | Follow | Stop


class Discovery(NamedTuple):
    #: It is saved under this, so it never changes.
    name: str
    title: str
    hint: str
    goal: Goal
    #: Where a map shows it, as x and z.
    place: tuple[float, float]
    #: True where the map shows only roughly where to look, until it is found.
    hidden: bool = False

    @property
    def needs_wheels(self) -> bool:
        return isinstance(self.goal, Stop)


@dataclass(frozen=True, slots=True)
class Discoveries:
    """A resource."""

    listed: tuple[Discovery, ...]
    #: The names of those that the player had made before this round. None in a round that has no player.
    known: frozenset[str] | None


@dataclass(slots=True)
class Explorer:
    """What a pilot has found in this round, and is on the way to finding."""

    #: Each name with its tick, oldest first. They outlast a respawn.
    found: list[tuple[str, int]] = field(default_factory=list)
    #: By name, how far it has got; and the tick from which a dare counts, if it is survived until then.
    progress: dict[str, float] = field(default_factory=dict)
    due: dict[str, int] = field(default_factory=dict)
    #: Where it was when last looked at.
    place: Vector | None = None
