"""The end of a flight, and the way back to its start."""

from dataclasses import dataclass

from components.hud import Message


@dataclass(slots=True)
class Respawn:
    """First the reason is shown, if there is one, and then the countdown runs."""

    reason_seconds: float
    countdown_seconds: float
    reason: Message | None = None
    reason_ticks: int = 0
    countdown_ticks: int = 0


@dataclass(frozen=True, slots=True)
class Spawned:
    """An event: an entity has been put at its `Spawn`, as the round begins or after a countdown."""

    entity: int
    is_first: bool = False
