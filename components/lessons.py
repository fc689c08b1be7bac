"""A lesson: its steps and their goals, and how a pupil is getting on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from components.autopilot import Task
from components.gates import Gate
from components.hud import Message
from components.races import medal_reaching
from components.space import Vector

FULL_SCORE = 100
MOST_STEPS = 100

#: By the simulator's buttons, by hand without and with real air, before the judges, or with guns.
type Way = Literal["buttons", "arcade", "real", "contest", "dogfight"]
type Quantity = Literal["height", "altitude", "speed", "heading", "climb", "aoa"]


class Band(NamedTuple):
    """What is to be held. A band of headings runs clockwise from `low` to `high`."""

    quantity: Quantity
    low: float
    high: float


@dataclass(frozen=True)
class Reach:
    ring: Gate


@dataclass(frozen=True)
class HoldBands:
    """Keep within the step's bands for so long, without a break."""

    seconds: float


@dataclass(frozen=True)
class Land:
    #: For full marks, the wheels touch within so many metres of the aiming point.
    spot: float


@dataclass(frozen=True)
class FlyFigure:
    maneuver: str


@dataclass(frozen=True)
class FlySequence:
    """The round's programme, to its end."""


@dataclass(frozen=True)
class ShootDown:
    #: None is to win the battle.
    kills: int | None


type Goal = Reach | HoldBands | Land | FlyFigure | FlySequence | ShootDown


@dataclass(frozen=True)
class Step:
    goal: Goal
    say: str
    #: With any goal but `HoldBands`, time outside them costs marks.
    bands: tuple[Band, ...]
    #: Its share of the lesson's score.
    points: float
    #: In seconds. Marks are lost after the first, and the lesson after the second.
    par: float | None
    limit: float
    cuts_engine: bool
    #: None leaves the assist as it is.
    assist: bool | None


class Start(NamedTuple):
    place: Vector
    yaw: float
    speed: float | None


@dataclass(frozen=True)
class Lesson:
    """A resource. Two are equal if their names and their files' values are."""

    name: str
    checksum: int
    title: str = field(compare=False)
    about: str = field(compare=False)
    licence: str = field(compare=False)
    way: Way = field(compare=False)
    start: Start | None = field(compare=False)
    steps: tuple[Step, ...] = field(compare=False)
    #: The least scores for gold, silver and bronze.
    medal_scores: tuple[int, ...] = field(compare=False)
    #: The options of the features that it is flown with.
    options: Mapping[str, Any] = field(compare=False)

    def medal_for(self, score: int) -> str | None:
        return medal_reaching(score, self.medal_scores)


class Advice(NamedTuple):
    """What the instructor would do with a player's controls, and how badly each is needed.

    An urge of 1 is worth a word. Each action is one of a player's, such as `stick_x-` or `flaps_down`.
    """

    axes: Mapping[str, float]
    urges: Mapping[str, float]
    #: The button to press, or to hold.
    button: str = ""
    #: A button that will be due in so many seconds.
    coming: tuple[str, float] | None = None


NO_ADVICE = Advice({}, {})


@dataclass(slots=True)
class Pupil:
    #: The index of the present step, and the ticks spent on it.
    step: int = 0
    ticks: int = 0
    #: The seconds for which a `HoldBands` has been held.
    held: float = 0.0
    earned: float = 0.0
    #: By the id of the message that names each fault, the points that it has cost.
    lost: dict[str, float] = field(default_factory=dict)
    #: Why the lesson ended early.
    failure: Message | None = None
    exam: Task | None = None
    advice: Advice = NO_ADVICE
    #: The one action that the instructor is asking for, and the tick since which it has been.
    prompt: str = ""
    prompted_at: int = 0
    #: True from an approach that is given up until the next is begun.
    goes_round: bool = False

    @property
    def score(self) -> int:
        return round(self.earned)
