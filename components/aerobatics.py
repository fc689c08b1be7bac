"""The state of whatever an aircraft is flying."""

import math
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Maneuver:
    """Set `requested` to a maneuver's name; the shared systems fill in the rest."""

    requested: str | None = None
    #: A request that waits while the aircraft levels off for it.
    queued: str | None = None
    #: The running maneuver. While there is one, requests are dropped.
    name: str | None = None
    message: str = ""
    #: An altitude in metres, which the HUD shows after the message in the player's units.
    callout: float | None = None
    aerobatic: bool = False
    ticks_flown: int = 0
    #: None for a maneuver that says for itself when it is finished.
    ticks_total: int | None = None
    finished: bool = False
    entry_yaw: float = 0.0
    entry_speed: float = 0.0
    #: Types of the components that the running maneuver brought; they leave with it.
    borrowed: list[type] = field(default_factory=list)

    #: The figure that has been chosen in the tray, to follow the running one.
    following: str | None = None
    #: True where it is to end upside down; or, between maneuvers, where the last one has.
    inverted: bool = False
    #: True where it goes on until the pilot leaves it.
    open_ended: bool = False
    #: True while speed follows gravity, thrust and drag.
    energy: bool = False
    #: None while it is the entry speed.
    speed: float | None = None
    #: The least radius of an arc that paces itself, in metres. In real air it is what the wing can manage.
    tightest: float = 70.0
    #: In real air, the speed that the aircraft must not pass.
    top_speed: float = math.inf
    #: None has it worked to hold the entry speed.
    throttle: float | None = None
    #: Segments that pace themselves, stopped where they have got to.
    steering: Generator[None, Any, object] | None = None
    #: The same for a `Figure` as a whole, whose entry and whose own motion are flown as parts of it.
    parts: Generator[None, Any, object] | None = None
    #: Of `ticks_flown`, those that were flown by other maneuvers, each with a time limit of its own.
    ticks_lent: int = 0
    #: The names of the maneuvers that this one is a part of.
    within: tuple[str, ...] = ()
    #: True where a fault or a refusal has ended it.
    failed: bool = False
    #: True in real air, where an autopilot flies it and nothing may set the aircraft's motion.
    through_stick: bool = False
    #: There, a segment that the autopilot has to fly in its own way before the maneuver goes on.
    handed_over: object = None

    @property
    def is_over(self) -> bool:
        return self.finished or self.ticks_flown == self.ticks_total


@dataclass(frozen=True, slots=True)
class Target:
    """What this aircraft's maneuvers see as `flight.target`."""

    entity: int


@dataclass(slots=True)
class Doubts:
    """A resource of a rehearsal: what was flown otherwise than its author will have meant."""

    found: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Tray:
    """A seat's on-screen list of maneuvers."""

    open: bool = False
    selected: int = 0


@dataclass(frozen=True, slots=True)
class ButtonRow:
    """Marks a seat that has buttons for the four timed maneuvers, so that its tray leaves them out."""


@dataclass(slots=True)
class Faults:
    """A resource: mistakes in users' files that the player has not been told of yet."""

    unreported: list[str] = field(default_factory=list)
    #: Those that have been told, for a program that drives the round to collect.
    reported: list[str] = field(default_factory=list)
