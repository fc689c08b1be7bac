"""Commands: the one form in which any pilot reaches the rules."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple


class Press(NamedTuple):
    """One press of a button."""

    name: str


class Hold(NamedTuple):
    """A button going down or coming up."""

    name: str
    down: bool


class Axis(NamedTuple):
    """An axis moving to a value, where it stays."""

    name: str
    value: float


class Look(NamedTuple):
    """A turn of the head or the gun, in degrees to the right and up."""

    right: float
    up: float


type Command = Press | Hold | Axis | Look

NO_LOOK = Look(0, 0)


@dataclass(slots=True)
class Commands:
    """What one pilot is asking of its machine."""

    #: Waiting for the next tick.
    incoming: list[Command] = field(default_factory=list)
    #: All that has been given in this tick, which is what a replay keeps.
    given: list[Command] = field(default_factory=list)
    pressed: list[str] = field(default_factory=list)
    held: set[str] = field(default_factory=set)
    #: A key and a finger together may take an axis past 1. Whoever reads it limits it.
    axes: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    look: Look = NO_LOOK
