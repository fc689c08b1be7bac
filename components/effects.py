"""Flashes, smoke and explosions. The simulation notes them; only the view makes anything of them."""

from array import array
from dataclasses import dataclass, field

#: Numbers for each effect: x, y, z, the second it began, and its size.
EFFECT_WIDTH = 5


@dataclass(slots=True)
class Effects:
    """A resource."""

    #: By kind, oldest first.
    recent: dict[str, array[float]] = field(default_factory=dict)
