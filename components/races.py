"""Ring races."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from components.autopilot import Task

MEDALS = ("gold", "silver", "bronze")


def medal_within(amount: float, limits: Sequence[float]) -> str | None:
    """The best medal, where less is better. There is a limit for each of `MEDALS`."""
    return next((medal for medal, most in zip(MEDALS, limits, strict=True) if amount <= most), None)


def medal_reaching(amount: float, targets: Sequence[float]) -> str | None:
    """The same, where more is better."""
    return medal_within(-amount, [-target for target in targets])


@dataclass(frozen=True, slots=True)
class Course:
    """A ring race, as its file gives it."""

    name: str
    title: str
    radius: float
    start: tuple[float, float, float] | None
    rings: tuple[tuple[float, float, float], ...]
    #: The most seconds for each of `MEDALS`, in arcade flight.
    medal_times: tuple[float, ...]

    @property
    def layout(self) -> int:
        """A checksum that is equal for courses on which times can be compared."""
        return zlib.crc32(repr((self.radius, self.start, self.rings)).encode())


@dataclass(slots=True)
class Race:
    """One pilot's run."""

    course: Course
    #: The best run so far, to be compared with at each ring.
    best_splits: list[float]
    #: The course's, fitted to this aircraft.
    medal_times: tuple[float, ...]
    #: By the flier's own clock.
    ticks: float = 0
    #: Seconds from the start to each ring passed.
    splits: list[float] = field(default_factory=list)


@dataclass(slots=True)
class Pacer:
    """A rival who flies the course in the time of one medal."""

    medal: str
    seconds: float
    #: The pilot with whom it starts, and starts again.
    leader: int
    flight: Task | None = None
