"""A round that is shared between machines. Each flies its own aircraft, and follows the others'."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.combat import Hit
from components.space import Quaternion, Vector


class Sample(NamedTuple):
    """An actor at one tick of the machine that moves it."""

    tick: int
    #: It changes each time that the actor is put back at a start.
    life: int
    position: Vector
    orientation: Quaternion
    velocity: Vector
    throttle: float = 0.0
    #: In g.
    load: float = 1.0
    firing: bool = False
    crashed: bool = False
    smoking: bool = False


@dataclass(slots=True)
class Remote:
    """Marks an actor that another machine moves. No force acts on it here."""

    #: Oldest first.
    samples: list[Sample] = field(default_factory=list)
    #: The tick that is shown, on the other machine's clock; and how far that lies behind the newest sample.
    playhead: float | None = None
    lag: float = 0.0
    #: How many of that machine's ticks it has flown in this tick, and up to which.
    ticks_flown: float = 0.0
    flown_to: float = 0.0
    life: int | None = None
    #: The ticks for which it has flown on with no samples. Afterwards `error` is its offset, which fades.
    ticks_guessed: int = 0
    error: Vector = field(default_factory=lambda: Vector(0))
    ticks_to_ease: int = 0


class Player(NamedTuple):
    """A component: who flies a pilot's aircraft in a shared round. A place that is empty has none."""

    #: Empty for one of the game's own pilots.
    name: str
    #: An index of `PLAYER_COLOURS`.
    colour: int


@dataclass(frozen=True, slots=True)
class Strike(Hit):
    """An event: a shell has met a target in a shared round. Only the host can make a `Hit` of it."""


@dataclass(slots=True)
class Rulings:
    """A resource, which only a shared round has: the hits that the host has allowed, for the next tick."""

    hits: list[Hit] = field(default_factory=list)
