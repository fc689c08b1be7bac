"""Flying by hand, with no forces."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ArcadeHandling:
    """Marks an aircraft whose stick sets its attitude."""

    speed: float
