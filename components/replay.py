"""A round as a recording: while it is made, and while it is watched."""

from array import array
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from components.actions import Action
from components.terrain import Floats
from components.touch import Rect

#: Tracks are sampled at every tick whose number this divides.
SAMPLE_TICKS = 6
#: A sample's numbers.
X, Y, Z, QW, QX, QY, QZ, WRECKED, THROTTLE, FLAPS = range(10)
#: The player's number among the actors.
PLAYER = 0
SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
ORBIT = "orbit"


class Result(NamedTuple):
    """How a decided round ended."""

    challenge: str
    won: bool
    points: int
    seconds: float
    #: The tick at which this try began.
    start: int


@dataclass(slots=True)
class Take:
    """One actor's samples in one clip."""

    #: Such as `player`, `wingman`, `jet`, or `unit tank`.
    kind: str
    first_sample: int
    samples: list[tuple[float, ...]] = field(default_factory=list)


@dataclass(slots=True)
class Clip:
    """A few seconds of a round. Each row begins with its tick."""

    #: To run it again: the actions, and a checksum of the state after each tick.
    actions: list[tuple[int, Action]] = field(default_factory=list)
    checks: array[int] = field(default_factory=lambda: array("H"))
    #: To watch it. A note is a named value, such as the HUD's message, given whenever it changes.
    takes: dict[int, Take] = field(default_factory=dict)
    notes: list[tuple[int, str, Any]] = field(default_factory=list)
    #: The ticks at which everything was put back.
    cuts: list[int] = field(default_factory=list)
    #: Rows as in `Effects`, by kind.
    effects: dict[str, Floats] = field(default_factory=dict)
    #: True where the rows join those before, and False where they replace them. A row is place, motion, team.
    shells: list[tuple[int, bool, Floats]] = field(default_factory=list)


@dataclass(slots=True)
class Tape:
    """A recording being made. It outlives a world that is built anew."""

    clip: Clip = field(default_factory=Clip)
    #: Each entity's number as an actor, and its kind.
    actors: dict[int, tuple[int, str]] = field(default_factory=dict)
    last_actor: int = PLAYER
    noted: dict[str, Any] = field(default_factory=dict)
    shells_in_flight: int = 0
    decided: bool = False
    result: Result | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Track:
    """One actor from its first sample to its last."""

    kind: str
    first_sample: int
    samples: Floats
    cuts: tuple[int, ...] = ()

    @property
    def ticks(self) -> range:
        """Those in which it is there."""
        return range(self.first_sample * SAMPLE_TICKS, (self.first_sample + len(self.samples)) * SAMPLE_TICKS)


@dataclass(frozen=True, slots=True, eq=False)
class Footage:
    """All that there is to watch."""

    ticks: int
    tracks: dict[int, Track]
    #: For each name, the ticks at which it changed, and its values from then on.
    notes: dict[str, tuple[list[int], list[Any]]]
    effects: dict[str, Floats]
    shells: list[tuple[int, bool, Floats]]


@dataclass(slots=True)
class Cast:
    """The entity that plays each actor who is on the stage."""

    entities: dict[int, int] = field(default_factory=dict)


@dataclass(slots=True)
class Transport:
    """The viewer's controls."""

    length: int
    playing: bool = True
    speed: float = 1
    #: The tick to go to, if the viewer has asked for one.
    seek: int | None = 0
    #: True until the viewer picks a view: the one that the player had is shown.
    as_flown: bool = True
    timeline: Rect = Rect(0, 0, 0, 0)  # noqa: RUF009 (a named tuple is immutable)
    finger: int | None = None
    held_seconds: float = 0


@dataclass(slots=True)
class Orbit:
    distance: float
    nearest: float
    swing: float
    actor: int = PLAYER
    yaw: float = 0
    pitch: float = -14


@dataclass(frozen=True, slots=True, eq=False)
class Ghost:
    """An earlier run of a race, flown alongside."""

    track: Track
    #: The ticks of its track at which the run began and ended.
    start: int
    finish: int
