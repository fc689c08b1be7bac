"""Meeting the ground too hard."""

from dataclasses import dataclass

from components.hud import Message


@dataclass(frozen=True, slots=True)
class Crashed:
    """Marks an aircraft that lies where it hit, until it respawns."""

    #: What went wrong, where there is more to say than that it crashed.
    reason: Message | None = None


@dataclass(frozen=True, slots=True)
class Crash:
    """An event."""

    entity: int
