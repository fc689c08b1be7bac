"""A seat's view of the world."""

from dataclasses import dataclass, field
from typing import Literal

from components.motion import Pose
from components.space import Quaternion, Vector, orientation_of

#: In a cockpit the eye rests this many degrees below the nose's line, with the panel in view.
GAZE_TILT = 11
#: From the biplane's middle, in metres.
BIPLANE_EYE = (0, 0.95, -0.12)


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
    #: At its pilot's crash it draws back from the wreck, zooms in from where it is, or stays as it is.
    on_crash: Literal["draw_back", "zoom", "stay"] = "draw_back"
    #: True while it has left its view to show its pilot's crash.
    shows_crash: bool = False


@dataclass(slots=True)
class Head:
    """Where a pilot is looking in a cockpit, in degrees from its rest."""

    right: float = 0.0
    up: float = 0.0
    #: The same two, smoothed for the eye.
    shown: tuple[float, float] = (0.0, 0.0)
    #: Since it was last asked to turn.
    idle_ticks: int = 0
    #: For so long, the next finger to come down looks around and does not steer.
    offer_ticks: int = 0
    finger: int | None = None
    #: Where that finger was, in screen heights; and whether it is still on the button that it came down on.
    point: tuple[float, float] = (0.0, 0.0)
    may_be_tap: bool = False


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
