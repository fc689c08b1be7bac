"""A seat is what a person adds to a pilot: a screen to touch and to read. It needs no window."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.commands import Command

type TouchPhase = Literal["down", "move", "up", "cancel"]


class Touch(NamedTuple):
    """A finger or the mouse, in fractions of the screen from its top left."""

    finger: int
    phase: TouchPhase
    x: float
    y: float


class Resize(NamedTuple):
    """The screen's new shape, which moves the touch buttons."""

    aspect: float
    ui_scale: float
    #: In degrees from top to bottom, by which a tap becomes a direction.
    field_of_view: float = 55


class InvertPitch(NamedTuple):
    """The player's setting: when on, the stick forward raises the nose."""

    on: bool


#: What a person does. The seat turns all of it into commands.
type Action = Command | Touch | Resize | InvertPitch


@dataclass(slots=True)
class Seat:
    #: Waiting for the next tick.
    incoming: list[Action] = field(default_factory=list)
    #: This tick's, less those that a system has claimed.
    touches: list[Touch] = field(default_factory=list)
    #: Where keys and devices hold the stick, what fingers add to that, and what was last commanded.
    device_stick: dict[str, float] = field(default_factory=lambda: {"stick_x": 0.0, "stick_y": 0.0})
    touch_stick: tuple[float, float] = (0.0, 0.0)
    commanded_stick: tuple[float, float] = (0.0, 0.0)
    pitch_inverted: bool = False


@dataclass(frozen=True, slots=True)
class PitchStick:
    """Marks a machine whose stick raises its nose, which is where inverting the pitch has a meaning."""


class Rect(NamedTuple):
    """In screen heights from the top left, so a square is square on any screen."""

    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return 0 <= x - self.left <= self.width and 0 <= y - self.top <= self.height

    def inset(self, margin: float) -> "Rect":
        return Rect(self.left + margin, self.top + margin, self.width - 2 * margin, self.height - 2 * margin)

    def overlaps(self, other: "Rect") -> bool:
        across = -other.width < other.left - self.left < self.width
        return across and -other.height < other.top - self.top < self.height


class TouchButton(NamedTuple):
    action: str
    label: str
    rect: Rect
    #: True where the button shows as locked while `Hud.locked` is set.
    lockable: bool = False
    highlighted: bool = False
    #: True where a finger holds the action as a key does, and does not only press it.
    holds: bool = False
    #: Says what a label of a letter or two stands for.
    caption: str = ""
    #: Beside such a label, an arrow that points so many degrees clockwise from up.
    arrow: float | None = None
    #: The part that is drawn, where that is less than can be touched.
    face: Rect | None = None
    #: For an action with no key of its own: the one whose key is printed on it.
    key_of: str = ""


@dataclass(slots=True)
class Screen:
    aspect: float = 1280 / 720
    ui_scale: float = 1.0
    field_of_view: float = 55
    buttons: tuple[TouchButton, ...] = ()
    #: The button that each finger came down on, which may have left the screen since.
    fingers_on_buttons: dict[int, TouchButton] = field(default_factory=dict)
    #: Ticks for which each action's button still shows as pressed.
    glow: dict[str, int] = field(default_factory=dict)

    @property
    def touched_actions(self) -> list[str]:
        return [button.action for button in self.fingers_on_buttons.values()]


@dataclass(slots=True)
class Stroke:
    """One finger's path, in screen heights."""

    start: tuple[float, float]
    end: tuple[float, float]
    ticks: int = 0
    lifted: bool = False


@dataclass(slots=True)
class Gesture:
    """Every stroke since the first finger came down."""

    strokes: dict[int, Stroke] = field(default_factory=dict)
    #: A gesture gives one action, however long it goes on.
    spent: bool = False


@dataclass(slots=True)
class DragStick:
    """A finger used as a stick. `centre` is where it came down, in screen heights."""

    finger: int | None = None
    centre: tuple[float, float] = (0, 0)
    right: float = 0.0
    forward: float = 0.0
    #: Where the finger is, and how far right and down it has moved in this tick.
    point: tuple[float, float] = (0, 0)
    moved: tuple[float, float] = (0, 0)
    ticks: int = 0
    #: False while it could still be a tap.
    dragged: bool = False
