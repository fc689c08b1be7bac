"""The state of whatever an aircraft is flying."""

from dataclasses import dataclass, field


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
