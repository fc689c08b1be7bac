"""The game's own pilot, for real air."""

from collections.abc import Iterator
from dataclasses import dataclass

from components.hud import Message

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
