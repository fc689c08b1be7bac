"""Racing against an earlier run."""

from dataclasses import dataclass

from components.replays import Track


@dataclass(frozen=True, slots=True, eq=False)
class Ghost:
    """Marks an aircraft that is only seen."""


@dataclass(slots=True, eq=False)
class GhostRun:
    """The run that a ghost flies."""

    track: Track
    #: The ticks of its track at which the run began and ended.
    start: int
    finish: int
    #: The entity that it flies against. In a race it goes by that one's clock.
    rival: int = 0
    ticks: int = 0
