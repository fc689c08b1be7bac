"""A round as a recording: while it is made, and while it is watched."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from components.seats import Action, Rect
from components.terrain import Floats

#: Tracks are sampled at every tick whose number this divides.
SAMPLE_TICKS = 6
#: A sample's numbers: a place and a quaternion.
X, Y, Z, QW, QX, QY, QZ = range(7)
SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
ORBIT = "orbit"


class Channel(NamedTuple):
    """A value that a feature wants in replays. It is noted for each actor whenever it changes."""

    name: str
    #: The actors that have this component are noted.
    holder: type
    #: From an entity to plain numbers, text and lists; and back into an entity.
    read: Callable[[int], Any]
    write: Callable[[int, Any], None]
    #: The type and limits that a value from a file must have, in the terms of `game.files.schema`.
    shape: Any
    #: Its value until the first note.
    default: Any = None


class Result(NamedTuple):
    """How a decided round ended for its first seat."""

    challenge: str
    won: bool
    points: int
    seconds: float
    #: The tick at which this try began.
    start: int


@dataclass(slots=True)
class TrackPart:
    """One actor's samples in one clip."""

    role: str
    sort: str
    first_sample: int
    samples: list[tuple[float, ...]] = field(default_factory=list)


@dataclass(slots=True)
class Clip:
    """A few seconds of a round. Actors are numbered from 0, and the pilots come first."""

    #: To run it again: tick, pilot and command; and a checksum of the state after each tick.
    commands: list[tuple[int, int, Action]] = field(default_factory=list)
    checks: array[int] = field(default_factory=lambda: array("H"))
    #: To watch it. A note is tick, actor, channel and value.
    tracks: dict[int, TrackPart] = field(default_factory=dict)
    notes: list[tuple[int, int, str, Any]] = field(default_factory=list)
    #: Tick and actor, for each time that one was put back at its start.
    cuts: list[tuple[int, int]] = field(default_factory=list)
    #: Rows as in `Effects`, by kind.
    effects: dict[str, Floats] = field(default_factory=dict)
    #: Tick; True where the rows join those before, and False where they replace them; place, motion, team.
    shells: list[tuple[int, bool, Floats]] = field(default_factory=list)


@dataclass(slots=True)
class Recording:
    """A resource: a recording being made. It outlives a world that is built anew."""

    #: The number that the next actor gets, if it is no pilot.
    next_actor: int
    #: The pilot whose result is kept.
    first_seat: int = 0
    clip: Clip = field(default_factory=Clip)
    #: Each entity's number as an actor.
    actors: dict[int, int] = field(default_factory=dict)
    #: The last value noted, by actor and channel.
    noted: dict[tuple[int, str], Any] = field(default_factory=dict)
    shells_in_flight: int = 0
    decided: bool = False
    result: Result | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Track:
    """One actor from its first sample to its last."""

    role: str
    sort: str
    first_sample: int
    samples: Floats
    cuts: tuple[int, ...] = ()
    #: For each channel, the ticks at which it changed, and its values from then on.
    notes: dict[str, tuple[list[int], list[Any]]] = field(default_factory=dict)

    @property
    def ticks(self) -> range:
        """Those in which it is there."""
        return range(self.first_sample * SAMPLE_TICKS, (self.first_sample + len(self.samples)) * SAMPLE_TICKS)


@dataclass(frozen=True, slots=True, eq=False)
class Footage:
    """A resource: all that there is to watch."""

    ticks: int
    tracks: dict[int, Track]
    effects: dict[str, Floats]
    shells: list[tuple[int, bool, Floats]]


@dataclass(slots=True)
class Replayed:
    """Marks an entity that follows a track."""

    actor: int
    track: Track
    #: The value last written, by channel.
    shown: dict[str, Any] = field(default_factory=dict)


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
    actor: int = 0
    yaw: float = 0
    pitch: float = -14
