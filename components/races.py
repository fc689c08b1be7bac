"""Ring races."""

import zlib
from dataclasses import dataclass, field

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
    """One pilot's run."""

    course: Course
    #: The best run so far, to be compared with at each ring.
    best_splits: list[float]
    ticks: int = 0
    #: Seconds from the start to each ring passed.
    splits: list[float] = field(default_factory=list)
