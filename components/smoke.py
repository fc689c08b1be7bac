"""Display smoke."""

from array import array
from dataclasses import dataclass, field


@dataclass(slots=True)
class Smoke:
    """A trail of puffs, oldest first. Four numbers each: x, y, z and the second it was made."""

    puffs: array[float] = field(default_factory=lambda: array("d"))
    on: bool = True
