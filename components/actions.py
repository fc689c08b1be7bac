"""Actions: the one form in which devices, scripts and bots reach the simulation."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

AXIS_RANGES = {
    "stick_x": (-1.0, 1.0),
    "stick_y": (-1.0, 1.0),
    "rudder": (-1.0, 1.0),
    "throttle": (0.0, 1.0),
    "throttle_rate": (-1.0, 1.0),
    "trim_rate": (-1.0, 1.0),
    "look_x": (-1.0, 1.0),
    "look_y": (-1.0, 1.0),
}
#: Buttons other than maneuvers, whose actions are their names.
BUTTONS = (
    *("restart", "camera", "use", "fire", "reload", "run", "tray", "tray_next", "tray_previous", "pause"),
    *("flaps", "flaps_down", "flaps_up", "brake", "park", "assist"),
)

#: Only real flight hears these, and it flies no maneuvers, so a maneuver may have one of their names.
COCKPIT_ACTIONS = frozenset(
    ("flaps", "flaps_down", "flaps_up", "brake", "park", "assist", "throttle_rate", "trim_rate")
)

type TouchPhase = Literal["down", "move", "up", "cancel"]


class Press(NamedTuple):
    """One press of a button."""

    name: str


class Hold(NamedTuple):
    """A button going down or coming up."""

    name: str
    down: bool


class Axis(NamedTuple):
    """An axis moving to a value, where it stays."""

    name: str
    value: float


class Touch(NamedTuple):
    """A finger or the mouse, in fractions of the screen from its top left."""

    finger: int
    phase: TouchPhase
    x: float
    y: float


class Look(NamedTuple):
    """Mouse look, in degrees to the right and up."""

    right: float
    up: float


class Resize(NamedTuple):
    """The screen's new shape, which moves the touch buttons."""

    aspect: float
    ui_scale: float


class InvertPitch(NamedTuple):
    """The player's setting: when on, the stick forward raises the nose."""

    on: bool


type Action = Press | Hold | Axis | Touch | Look | Resize | InvertPitch


@dataclass(slots=True)
class Actions:
    """What the player does in this tick."""

    incoming: list[Action] = field(default_factory=list)
    #: What was incoming when this tick began.
    taken: list[Action] = field(default_factory=list)
    pressed: list[str] = field(default_factory=list)
    held: set[str] = field(default_factory=set)
    axes: dict[str, float] = field(default_factory=lambda: dict.fromkeys(AXIS_RANGES, 0.0))
    touches: list[Touch] = field(default_factory=list)
    pitch_inverted: bool = False
    look: Look = Look(0, 0)  # noqa: RUF009 (a named tuple is immutable)


@dataclass(slots=True)
class Outbox:
    """What a round asks of the game around it: `pause`, `restart`, or the name of a mode to enter."""

    request: str | None = None
