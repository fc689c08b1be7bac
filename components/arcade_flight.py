"""Flying by hand, with no forces."""

from dataclasses import dataclass


@dataclass(slots=True)
class ArcadeHandling:
    """Marks an aircraft whose stick sets its attitude."""

    speed: float


@dataclass(slots=True)
class Boost:
    """Marks an arcade aircraft whose speed changes as it climbs, dives and boosts."""

    #: From 0 to 1. A boost needs it full, and uses all of it.
    charge: float = 1.0
    is_burning: bool = False
