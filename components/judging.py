"""What the judges of a contest say."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from components.hud import Message
from components.space import Triple, Vector

FULL_MARKS = 10
#: In metres. The box stands on its floor, over the middle of the map.
BOX_SIDE = 1000


class Deduction(NamedTuple):
    reason: Message
    #: Off the figure's mark; or for a penalty, off the total.
    cost: float


@dataclass(frozen=True, slots=True)
class Mark:
    """One figure, as it was judged."""

    #: Its place in the sequence, from 0.
    figure: int
    deductions: tuple[Deduction, ...] = ()
    #: Why it scores nothing, however well it was flown.
    hard_zero: Message | None = None
    penalties: tuple[Deduction, ...] = ()
    #: The round's tick at which it began.
    tick: int = 0
    #: In metres from its start: the path that was flown, and the ideal one of the same size.
    flown: tuple[Triple, ...] = ()
    ideal: tuple[Triple, ...] = ()

    def with_penalty(self, penalty: Deduction) -> "Mark":
        return self if penalty in self.penalties else replace(self, penalties=(*self.penalties, penalty))

    @property
    def value(self) -> float:
        return 0.0 if self.hard_zero else max(FULL_MARKS - sum(cost for _, cost in self.deductions), 0.0)


@dataclass(frozen=True, slots=True)
class AerobaticBox:
    floor: float

    def outside_by(self, place: Vector) -> float:
        """Metres beyond its nearest side or its top. Inside it, they are negative."""
        half = BOX_SIDE / 2
        return max(abs(place.x) - half, abs(place.z) - half, place.y - self.floor - BOX_SIDE)
