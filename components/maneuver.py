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
class Wingman:
    """Flies whatever the leader flies, from a slot beside it."""

    leader: int
    right: float
    behind: float
    #: The direction the formation faces. It swings round to the leader's after each turn.
    formation_yaw: float = 0.0


@dataclass(slots=True)
class Faults:
    """Mistakes in maneuver files that the player has not been told of yet."""

    unreported: list[str] = field(default_factory=list)
