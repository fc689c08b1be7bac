"""Scored tasks."""

import zlib
from dataclasses import dataclass, field
from typing import Literal

from components.space import Vector


@dataclass(slots=True)
class Score:
    """How a challenge stands. It has `total` tasks, and is won by passing them all."""

    challenge: str
    total: int
    results: list[bool] = field(default_factory=list)
    points: int = 0
    #: Ticks spent on the present task.
    task_ticks: int = 0

    @property
    def outcome(self) -> Literal["won", "lost"] | None:
        if len(self.results) < self.total:
            return None
        return "won" if all(self.results) else "lost"


@dataclass(frozen=True, slots=True)
class Gate:
    centre: Vector
    yaw: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class GateCourse:
    gates: tuple[Gate, ...]


@dataclass(frozen=True, slots=True)
class Call:
    """A figure on the programme, and the space it fills, from its entry point and heading."""

    maneuver: str
    title: str
    seconds: float
    low: Vector
    high: Vector


@dataclass(frozen=True, slots=True)
class Box:
    centre: Vector
    yaw: float
    half_size: Vector
    #: Where a figure must begin to sit in the middle of the box.
    ideal_entry: Vector


@dataclass(slots=True)
class Airshow:
    programme: tuple[Call, ...]
    box: Box | None = None
    #: What the figure now being flown will earn; None until the called figure has begun.
    earning: int | None = None


MEDALS = ("gold", "silver", "bronze")


@dataclass(frozen=True, slots=True)
class Course:
    """A ring race, as its file gives it."""

    name: str
    title: str
    radius: float
    start: tuple[float, float, float] | None
    rings: tuple[tuple[float, float, float], ...]
    #: The most seconds for each of `MEDALS`.
    medal_times: tuple[float, ...]

    @property
    def layout(self) -> int:
        """A checksum that is equal for courses on which times can be compared."""
        return zlib.crc32(repr((self.radius, self.start, self.rings)).encode())

    def medal_for(self, seconds: float) -> str | None:
        return next(
            (medal for medal, most in zip(MEDALS, self.medal_times, strict=True) if seconds <= most), None
        )


@dataclass(slots=True)
class Race:
    course: Course
    #: The player's best run, to be compared with at each ring.
    best_splits: list[float]
    ticks: int = 0
    #: Seconds from the start to each ring passed.
    splits: list[float] = field(default_factory=list)
