"""Competition figures: chains of lines and arcs, with rotations on the lines."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Rotation:
    kind: Literal["roll", "snap", "spin"]
    #: Quarter turns. Positive is to the left.
    quarters: int
    #: For a hesitation roll, the stops that a whole turn would have.
    points: int = 0
    #: A pushed snap, or an inverted spin.
    negative: bool = False


@dataclass(frozen=True)
class Line:
    #: Where OLAN writes its rotations: A before the letters, B in parentheses, and C after. "" has none.
    place: str = ""
    #: What they must add up to. A `curved` place lies on a loop, and one for a `spin` may begin with that.
    takes: Literal["whole", "half", "any", "curved", "spin"] = "whole"
    rotations: tuple[Rotation, ...] = ()

    @property
    def quarters(self) -> int:
        return sum(rotation.quarters for rotation in self.rotations)


@dataclass(frozen=True)
class Arc:
    #: Positive is pulled, and negative is pushed.
    degrees: int


@dataclass(frozen=True)
class Turn:
    kind: Literal["turn", "rolling", "wingover"]
    #: Positive is to the left.
    degrees: int


@dataclass(frozen=True)
class Reversal:
    """At the top of a vertical line."""

    kind: Literal["pivot", "slide"]


@dataclass(frozen=True)
class Custom:
    """A maneuver, by its name."""

    name: str


@dataclass(frozen=True)
class Bend:
    """An arc as it is flown: the whole of a loop, with any rotations on it."""

    degrees: int
    rotations: tuple[Rotation, ...] = ()
    #: The degrees into it on which they are centred.
    rolls_at: int = 0


type Element = Line | Arc | Turn | Reversal | Custom
#: A part of a figure as it is flown and judged. A `Rotation` that stands alone is a spin from level flight.
type Stage = Line | Bend | Rotation | Turn | Reversal | Custom


@dataclass(frozen=True)
class Level:
    """Level flight, as between two figures."""

    #: Degrees to the left of the main axis: 0 is into the wind, and 270 toward the judges.
    direction: int = 0
    inverted: bool = False


@dataclass(frozen=True)
class SequenceFigure:
    #: Without its drawing marks.
    olan: str
    name: str
    #: The catalogue's number of its base, and then of each rotation.
    aresti: tuple[str, ...]
    #: Its difficulty.
    k: int
    elements: tuple[Element, ...]
    entry: Level
    exit: Level
    #: True where it begins a part of the sequence, and so need not follow on from the figure before.
    begins_part: bool = False
