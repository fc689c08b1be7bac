"""Who takes part in a round."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Pilot:
    """Marks a machine whose commands come from outside the rules: a person, a script or a program."""

    #: Counted from 0.
    number: int


class Team(int):
    """A component. Shells pass through their own team."""


OURS = Team(0)
THEIRS = Team(1)


@dataclass(frozen=True, slots=True)
class Actor:
    """Something that moves, and that a replay shows."""

    #: Counts up as actors are made. Rules that need an order go by this, and never by entity numbers.
    serial: int
    #: What it is, such as `pilot` or `jet`; and which sort of that, such as `tank` for a `unit`.
    role: str
    sort: str = ""


@dataclass(slots=True)
class Serials:
    """A resource: the serial number that the next actor gets."""

    following: int = 0


@dataclass(slots=True)
class PilotPrograms:
    """A resource: the functions that features offer as pilots. Each flies whatever it is given."""

    by_name: dict[str, Callable[[Any], object]] = field(default_factory=dict)
