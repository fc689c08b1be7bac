"""The format of a lesson's file."""

from typing import Annotated, Any, Literal, NamedTuple

from components.lessons import FULL_SCORE, MOST_STEPS, Way
from game.files.content import Title, one_line
from game.files.schema import Between, Length

#: In metres from the middle of the island, and above the sea.
REACH = 6000

type Place = Annotated[tuple[float, float, float], Between(-REACH, REACH), Length(item="number")]
type Range = Annotated[tuple[float, float], Length(item="number")]
type Seconds = Annotated[float, Between(0.1, 1800)]
type Bearing = Annotated[float, Between(0, 360)]
type Word = Annotated[str, one_line, Length(1, 2000)]
type Mark = Annotated[int, Between(1, FULL_SCORE)]


class BandsTable(NamedTuple):
    height: Annotated[Range, Between(0, REACH)] | None = None
    altitude: Annotated[Range, Between(0, REACH)] | None = None
    speed: Annotated[Range, Between(0, 300)] | None = None
    heading: Annotated[Range, Between(0, 360)] | None = None
    climb: Annotated[Range, Between(-100, 100)] | None = None
    aoa: Annotated[Range, Between(-90, 90)] | None = None


class StepTable(NamedTuple):
    say: Annotated[str, one_line, Length(most=100)] = ""
    reach: Place | None = None
    hold: BandsTable | None = None
    land: bool = False
    figure: Word | None = None
    sequence: Word | None = None
    hit: Annotated[int, Between(1, 50)] | None = None
    win: bool = False
    radius: Annotated[float, Between(5, 200)] | None = None
    seconds: Seconds | None = None
    spot: Annotated[float, Between(1, 600)] | None = None
    par: Seconds | None = None
    limit: Seconds | None = None
    weight: Annotated[float, Between(0.1, 100)] | None = None
    engine: Literal["off"] | None = None
    assist: bool | None = None


class TargetTable(NamedTuple):
    type: Literal["balloon", "bomber", "boat", "depot", "radar", "flak"]
    at: Place


class LessonFile(NamedTuple):
    flight: Way
    steps: Annotated[tuple[StepTable, ...], Length(1, MOST_STEPS, "step")]
    title: Title = ""
    about: Annotated[str, one_line, Length(most=240)] = ""
    licence: Literal["student", "pilot", "advanced", "display"] | None = None
    start: Place | None = None
    heading: Bearing | None = None
    speed: Annotated[float, Between(15, 150)] | None = None
    radius: Annotated[float, Between(5, 200)] = 25.0
    gold: Mark = 90
    silver: Mark = 75
    bronze: Mark = 50
    #: Options of the way of flying, as `--set` takes them.
    options: Annotated[dict[str, Any], Length(most=30)] | None = None
    targets: Annotated[tuple[TargetTable, ...], Length(0, 15, "target")] = ()
    #: The game adds the values of the files that are named, so that a replay needs none of them.
    files: dict[str, dict[str, Any]] | None = None
