"""Notes effects for the view, and forgets them when they are over."""

from array import array
from bisect import bisect

import esper

from components.effects import EFFECT_WIDTH, Effects
from components.motion import Clock
from components.space import Vector
from systems.resources import optional_resource, resource

LONGEST_SECONDS = 8
#: The column of an effect's row that has the second at which it began.
_SECOND = 3


def add_effect(kind: str, place: Vector, size: float = 1) -> None:
    """Does nothing in a world that nobody watches, as that has no `Effects`."""
    if effects := optional_resource(Effects):
        effects.recent.setdefault(kind, array("d")).extend(
            (place.x, place.y, place.z, resource(Clock).seconds, size)
        )


def start_of_those_after(rows: array[float], second: float) -> int:
    """Where, among the effects of one kind, those that began after some second start."""
    return EFFECT_WIDTH * bisect(range(_SECOND, len(rows), EFFECT_WIDTH), second, key=rows.__getitem__)


class EffectExpiry(esper.Processor):
    def process(self) -> None:
        oldest = resource(Clock).seconds - LONGEST_SECONDS
        for rows in resource(Effects).recent.values():
            if rows and rows[_SECOND] < oldest:
                del rows[: start_of_those_after(rows, oldest)]
