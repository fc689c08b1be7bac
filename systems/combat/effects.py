"""Notes effects for the view, and forgets them when they are over."""

from array import array

import esper

from components.effects import EFFECT_WIDTH, Effects
from components.motion import Clock
from components.space import Vector
from systems.phases import any_of, the

LONGEST_SECONDS = 8


def emit(kind: str, place: Vector, size: float = 1) -> None:
    """Does nothing in a world that nobody watches, as that has no `Effects`."""
    if effects := any_of(Effects):
        effects.recent.setdefault(kind, array("d")).extend(
            (place.x, place.y, place.z, the(Clock).seconds, size)
        )


class EffectExpiry(esper.Processor):
    def process(self) -> None:
        oldest = the(Clock).seconds - LONGEST_SECONDS
        for rows in the(Effects).recent.values():
            while rows and rows[3] < oldest:
                del rows[:EFFECT_WIDTH]
