"""Meeting the ground too hard."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Crashed:
    """Marks an aircraft that lies where it hit, until it respawns."""


@dataclass(frozen=True, slots=True)
class Crash:
    """An event."""

    entity: int
