"""Things that shoot, and things that can be shot."""

from dataclasses import dataclass, field

from components.motion import Pose
from components.pilots import Team
from components.space import Triple, Vector
from components.terrain import Floats


@dataclass(frozen=True, slots=True)
class Weapon:
    """A kind of gun or launcher, and what it fires."""

    muzzle_speed: float
    damage: float
    #: How long a shell flies before it is spent.
    seconds: float
    #: Rounds for each pull of the trigger, the seconds between them, and the pause after the last.
    burst: int = 1
    interval: float = 0.05
    rest: float = 0.0
    magazine: int = 10**9
    reload_seconds: float = 0.0
    #: Where each barrel's mouth is, in the shooter's frame. They fire in turn.
    muzzles: tuple[tuple[float, float, float], ...] = ((0, 0, 0),)
    #: The standard deviation of the aim, in degrees.
    scatter: float = 0.0
    #: The share of its speed that a shell loses in each metre, and the share of gravity that it feels.
    drag: float = 0.0
    fall: float = 1.0
    #: Degrees a second at which a shell turns after its target.
    steering: float = 0.0
    #: The effect made at the muzzle.
    flash: str = "flash"
    #: True where a shell has its shooter's velocity too.
    carried: bool = False


@dataclass(slots=True)
class Gun:
    weapon: Weapon
    ammo: int
    #: Set for one tick by whoever works the gun.
    pulled: bool = False
    wants_reload: bool = False
    #: The direction of fire, or None for straight ahead; and the entity that steered shells go after.
    aim: Vector | None = None
    target: int = 0
    burst_left: int = 0
    wait_ticks: int = 0
    reload_ticks: int = 0
    fired: int = 0


@dataclass(slots=True)
class Guns:
    mounted: list[Gun]


@dataclass(slots=True)
class Shell:
    """Its place and motion are plain numbers, with which the few sums of a tick are quickest."""

    place: Triple
    motion: Triple
    team: Team
    #: How long it has left. The next four are its `Weapon`'s.
    seconds: float
    drag: float = 0.0
    fall: float = 1.0
    damage: float = 0.0
    steering: float = 0.0
    shooter: int = 0
    target: int = 0
    #: Where it was a tick ago.
    last_place: Triple = (0, 0, 0)


@dataclass(slots=True)
class Shells:
    """A resource. Shells are no entities, as making or deleting one clears esper's cached queries."""

    flying: list[Shell] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Hull:
    """The triangles that shells are tested against, in the entity's own frame."""

    #: For each triangle, the matrix that takes a place to its shares along two sides, and off its face.
    frames: Floats
    radius: float
    #: The size of the sparks that a hit strikes from it.
    sparks: float = 1


@dataclass(slots=True)
class Health:
    points: float
    most: float

    @property
    def share(self) -> float:
        return self.points / self.most


@dataclass(slots=True)
class FiringOrder:
    """A resource: the serial numbers of the actors that have guns."""

    serials: set[int] = field(default_factory=set)
    #: Those actors in that order, and the query's result that this was worked out from.
    armed: list[tuple[int, Guns, Pose]] = field(default_factory=list)
    found: object = None


@dataclass(frozen=True, slots=True)
class Hit:
    """An event: something is to take damage."""

    target: int
    shooter: int
    damage: float
    #: Where a shell struck, in the target's own frame.
    place: Triple = (0, 0, 0)


@dataclass(frozen=True, slots=True)
class Destroyed:
    """An event: a hit has taken the last of something's health."""

    target: int
    shooter: int


@dataclass(slots=True)
class Wreck:
    """Destroyed, and on its way to the ground."""

    #: Scales its smoke and its explosion.
    size: float
    #: The components that it had while it was whole, for one that respawns.
    lost: tuple[object, ...] = ()


@dataclass(frozen=True, slots=True)
class BurnsInPieces:
    """Marks a machine whose parts have fires of their own once it is down. Its wreck then makes no smoke."""
