"""The game's own pilot, for real air."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from components.hud import Message
from components.space import Vector

#: Some flying, written from beginning to end. It moves the controls, and waits at `yield` for the next tick.
type Task = Iterator[None]


def carries_on(task: Task) -> bool:
    """Fly one more tick of it. False if it is over."""
    return next(task, False) is None


@dataclass(slots=True)
class Autopilot:
    #: The maneuver that it is flying, from the entry to the levelling off.
    figure: Task | None = None
    #: What it flies otherwise, such as a race. With neither, the pilot has the controls.
    route: Task | None = None
    #: Where the pilot had the throttle as the figure began.
    pilots_throttle: float = 0.0
    #: True once the entry is over, and the figure's own motion has begun.
    entered: bool = False
    #: Why it did not fly its last figure to the end.
    refusal: Message | None = None


@dataclass(slots=True)
class Pointing:
    """Has the autopilot bring the nose to a direction, by whatever bank and pull that takes."""

    #: One metre long. With None, the pilot has the controls.
    direction: Vector | None = None
    #: How that direction is turning, in degrees a second about the world's axes.
    swing: Vector = field(default_factory=lambda: Vector(0))
    #: The share of the wing's lift that may be used, and the most g.
    pull: float = 1.0
    most_load: float = 7.5
    throttle: float = 1.0
    #: The controls are moved in one tick of so many.
    every: int = 1


@dataclass(slots=True)
class Skyline:
    """A resource: the height of the highest thing near each square of a grid, as far as it has been asked."""

    land: dict[tuple[int, int], float] = field(default_factory=dict)
    scenery: dict[tuple[int, int], float] = field(default_factory=dict)
