"""Events: facts that last for one tick. Each feature's own are beside its components."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Events:
    """A resource: what has happened so far in this tick, by type."""

    by_type: dict[type, list[Any]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class PauseRequested:
    entity: int


@dataclass(frozen=True, slots=True)
class RestartRequested:
    """A pilot wants the whole round over again."""

    entity: int


@dataclass(frozen=True, slots=True)
class ModeRequested:
    """A pilot wants to go into another mode, and come back here afterwards."""

    entity: int
    mode: str
    #: Keys and values of options, as `--set` takes them.
    options: tuple[tuple[str, str], ...] = ()


#: What a round asks of the game around it.
type Request = PauseRequested | RestartRequested | ModeRequested
