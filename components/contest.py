"""An aerobatic contest: the plan of a sequence, what is called next, and how each pilot stands."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.autopilot import Task
from components.judging import FULL_MARKS, AerobaticBox, Mark
from components.motion import Pose
from components.sequences import Bend, Custom, Reversal, Rotation, SequenceFigure, Turn
from components.space import Quaternion, Vector

#: The yaw of the main axis, into the wind. The judges then have the afternoon sun behind them.
MAIN_AXIS = 180

type Help = Literal["full", "some", "none"]
#: The line before a move: none; a hesitation; a whole line; or the part before or after its rolls.
type Lead = Literal["none", "pause", "line", "before", "after"]


@dataclass(frozen=True)
class Roll:
    """A roll, snap or spin, from one stop to the next."""

    rotation: Rotation
    #: To the left.
    degrees: float


@dataclass(frozen=True)
class Move:
    """One thing that a pilot does with the stick."""

    part: Bend | Roll | Turn | Reversal | Custom
    lead: Lead = "none"
    #: Of the line that it is on, or that leads to it: the airspeed to end at, and the time of its rolls.
    line_speed: float = 0
    roll_seconds: float = 0
    #: The metres by which the bend after that line goes on down.
    dip: float = 0
    #: The airspeed that what follows a bend needs.
    exit_speed: float = 0


@dataclass(frozen=True, eq=False)
class FigurePlan:
    #: With its directions as yaws in the world.
    figure: SequenceFigure
    moves: tuple[Move, ...]
    speed: float
    #: From where it begins, as it is expected to go.
    path: list[Pose]
    #: The best place to begin it, for this figure and the next few to stay in the box.
    start: Vector
    #: The metres that it goes on ahead of its start, and that it needs below that.
    reach: float
    depth: float


@dataclass(frozen=True, eq=False)
class Programme:
    """A resource: what is to be flown."""

    plans: tuple[FigurePlan, ...]
    box: AerobaticBox
    #: The exact flight of each maneuver that is a figure, by its name.
    models: Mapping[str, list[Pose]]
    help: Help
    #: True where the autopilot flies it.
    is_automatic: bool = False
    #: The index of the one figure that is flown over and over, if this is practice.
    practised: int | None = None

    @property
    def figures(self) -> list[SequenceFigure]:
        return [plan.figure for plan in self.plans]

    @property
    def puts_back(self) -> bool:
        """Whether a pilot who goes wrong is put at the start of a figure, and need not fly there."""
        return self.practised is not None or (self.help != "none" and not self.is_automatic)

    def points_of(self, marks: list[Mark]) -> float:
        earned = sum(mark.value * self.plans[mark.figure].figure.k for mark in marks)
        return max(earned - sum(cost for mark in marks for _, cost in mark.penalties), 0)

    def percent_of(self, marks: list[Mark]) -> float:
        """Of all that the sequence is worth; or in practice, of the last try."""
        if self.practised is not None:
            return 100 * marks[-1].value / FULL_MARKS if marks else 0.0
        return 100 * self.points_of(marks) / (FULL_MARKS * sum(figure.k for figure in self.figures))


class Cue(NamedTuple):
    """What the caller wants next."""

    #: The index of the figure, and that of the move in it.
    figure: int
    move: int
    #: The ideal attitude at the start of the move, and where and how fast it begins.
    frame: Quaternion
    place: Vector
    speed: float
    #: The seconds until it is due, and the degrees of it that have been flown.
    wait: float = 0
    done: float = 0
    #: -1 where the pilot has gone the other way round than the plan has it.
    side: int = 1
    #: For the line that it is on.
    throttle: float = 1
    #: What must be put right before the figure can begin, as the id of a message.
    obstacle: str = ""


@dataclass(slots=True)
class Contestant:
    """One pilot's flight."""

    marks: list[Mark] = field(default_factory=list)
    #: The last of them, or several that were given at once.
    newest: list[Mark] = field(default_factory=list)
    #: The index of the figure that is due, and whether the judge has seen it begin.
    due: int = 0
    has_begun: bool = False
    cue: Cue | None = None
    calls: Iterator[Cue | None] | None = None
    #: The autopilot, or the help, while it has the controls.
    hands: Task | None = None
    #: The ticks until it is put at the start of the figure that is due; and whether that counts as a break.
    put_back_ticks: int = 0
    owes_break: bool = False


@dataclass(slots=True)
class Ribbon:
    """Whether a seat shows the ideal path."""

    on: bool
