"""Scored tasks."""

from dataclasses import dataclass, field
from typing import Literal

MOST_TASKS = 1000


@dataclass(slots=True)
class Score:
    """How one pilot's challenge stands. It has `total` tasks, and is won by passing them all."""

    challenge: str
    total: int
    results: list[bool] = field(default_factory=list)
    points: int = 0
    #: Ticks spent on the present task, or since the last one ended.
    task_ticks: int = 0
    #: For a challenge with a clock of its own: the round's tick at which that began, and the time taken.
    start_tick: int = 0
    seconds: float | None = None
    #: The fewest points for gold, silver and bronze. Without them, any win is gold.
    medal_points: tuple[int, ...] = ()

    @property
    def outcome(self) -> Literal["won", "lost"] | None:
        if len(self.results) < self.total:
            return None
        return "won" if all(self.results) else "lost"
