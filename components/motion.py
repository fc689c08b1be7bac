"""Where things are and how they move."""

from dataclasses import dataclass, field

from components.space import TICKS_PER_SECOND, Quaternion, Vector, orientation_of


@dataclass(slots=True)
class Pose:
    position: Vector = field(default_factory=lambda: Vector(0))
    orientation: Quaternion = field(default_factory=orientation_of)


@dataclass(slots=True)
class Velocity:
    #: Metres a second, along the world's axes.
    linear: Vector = field(default_factory=lambda: Vector(0))
    #: Degrees a second about the body's own axes: x pitches, y yaws, z rolls.
    angular: Vector = field(default_factory=lambda: Vector(0))


@dataclass(slots=True)
class LastPose:
    """The pose one tick ago. A frame that falls between two ticks is drawn between the two poses."""

    position: Vector
    orientation: Quaternion


@dataclass(frozen=True, slots=True)
class Spawn:
    """Where an entity starts, and is put back when it respawns."""

    position: Vector
    yaw: float
    speed: float
    #: True where a task has set the place and heading, so that no other feature may move them.
    fixed: bool = False


@dataclass(slots=True)
class Clock:
    """A resource: ticks since the round began."""

    ticks: int = 0

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND
