"""A machine in pieces. The rules only note how it broke; all that follows is a function of that note."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.space import Quaternion, Triple, Vector

#: A place, and then a quaternion.
type PackedPose = tuple[float, float, float, float, float, float, float]
#: A `crash` is into land or water, or a failure in the air.
type Cause = Literal["crash", "obstacle", "shot"]


@dataclass(frozen=True, slots=True)
class Broke:
    """An event."""

    entity: int
    #: As it was just before.
    motion: Vector
    cause: Cause
    #: The name of the one part that has come off, where the rest flies on.
    part: str = ""


class Breakup(NamedTuple):
    """Plain numbers, so that a replay keeps it exactly."""

    #: See `machine_name`.
    machine: str
    tick: int
    pose: PackedPose
    #: What the impact has left of its velocity.
    motion: Triple
    #: How hard its parts are thrown apart. It is 1 for a crash at full speed.
    force: float
    #: Where its pilot was looking from.
    eye: PackedPose


@dataclass(slots=True)
class Wreckage:
    """A resource."""

    #: Those whose parts are to be seen, oldest first.
    breakups: list[Breakup] = field(default_factory=list)
    #: The tick that is being shown, which is the same in a round and in its replay.
    now: int = 0


class Fragment(NamedTuple):
    """One of the parts that a model is cut into."""

    #: In the model's frame.
    centre: Vector
    #: Its outermost corners, from its centre. It lands on these.
    corners: tuple[Vector, ...]
    radius: float
    #: The fuselage and the engine are heavy, and burn.
    burns: bool


@dataclass(slots=True)
class Piece:
    """A fragment on its way."""

    fragment: Fragment
    position: Vector
    orientation: Quaternion
    velocity: Vector
    #: Radians a second, about the world's axes.
    spin: Vector
    #: The share of its speed that the air takes in a second.
    drag: float
    #: How much longer it will float.
    buoyant_seconds: float
    wet: bool = False
    still_ticks: int = 0
    #: For how many more ticks its way is known to be clear of walls.
    clear_ticks: int = 0
    #: In this tick: how hard it met something, in metres a second; and whether it touched at all.
    impact: float = 0
    touching: bool = False


class PiecePose(NamedTuple):
    position: Vector
    orientation: Quaternion


class Puff(NamedTuple):
    """An effect that a piece gives off."""

    second: float
    kind: str
    place: Triple
    size: float


@dataclass(slots=True)
class Debris:
    """The pieces of one breakup, and all that they have done so far."""

    breakup: Breakup
    pieces: list[Piece]
    #: For each tick from the first, until all are at rest.
    history: list[list[PiecePose]]
    puffs: list[Puff] = field(default_factory=list)
    ticks: int = 0


@dataclass(frozen=True, slots=True)
class CrashShot:
    """How a seat's camera shows its own crash. The places are evenly spaced in time."""

    breakup: Breakup
    eyes: tuple[Vector, ...]
    targets: tuple[Vector, ...]
    #: The orientation that it turns away from; None where it begins with a cut.
    first_orientation: Quaternion | None
