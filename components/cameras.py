"""A seat's view of the world."""

from dataclasses import dataclass, field

from components.motion import Pose
from components.space import Quaternion, Vector, orientation_of


@dataclass(slots=True)
class Camera:
    """Where the eye is in this tick, and where it was in the last."""

    views: tuple[str, ...]
    view: str
    now: Pose = field(default_factory=Pose)
    before: Pose = field(default_factory=Pose)
    #: Above 1 narrows the field of view.
    zoom: float = 1.0
    #: True in a tick where the eye jumps, so that nothing is smoothed or drawn in between.
    cut: bool = True
    #: True in a round's first tick and after a respawn, when nothing of the past holds.
    fresh: bool = True
    placed: bool = False


@dataclass(slots=True)
class CameraLag:
    """The aircraft's pose, smoothed. The outside views hang from it."""

    position: Vector = field(default_factory=lambda: Vector(0))
    orientation: Quaternion = field(default_factory=orientation_of)


@dataclass(slots=True)
class CameraTrail:
    """What the follow and top views remember."""

    #: Where the aircraft was in each of the last ticks, oldest first.
    places: list[Vector] = field(default_factory=list)
    #: How far the follow view has given way to the chase view, from 0 to 1.
    chase_share: float = 0.0
    yaw: float = 0.0
