"""What lies in an aircraft's way."""

from dataclasses import dataclass


@dataclass(slots=True)
class Hazards:
    """What the last look ahead found."""

    ground: bool = False
    edge: bool = False
