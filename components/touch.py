"""The screen as a thing to touch: plain rectangles, so that touches resolve without a window."""

from dataclasses import dataclass, field
from typing import NamedTuple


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


class TouchButton(NamedTuple):
    action: str
    label: str
    rect: Rect
    #: True where a running maneuver locks the button.
    lockable: bool = False
    highlighted: bool = False


@dataclass(slots=True)
class Screen:
    aspect: float = 1280 / 720
    ui_scale: float = 1.0
    buttons: tuple[TouchButton, ...] = ()
    #: The action of the button that each finger came down on.
    fingers_on_buttons: dict[int, str] = field(default_factory=dict)
    #: Ticks for which each action's button still shows as pressed.
    glow: dict[str, int] = field(default_factory=dict)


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
class Tray:
    """The on-screen list of maneuvers."""

    open: bool = False
    selected: int = 0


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
