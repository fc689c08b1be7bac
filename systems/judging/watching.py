"""The flight so far, and the judge's place in it."""

import math
from collections.abc import Generator
from typing import NamedTuple

from components.hud import Message
from components.motion import Pose
from components.sequences import Stage
from components.space import TICK, Attitude, Quaternion, Vector, rotation_between

#: Some watching, which waits at `yield` whenever it has seen all of the flight that there is so far.
type Watching[Result] = Generator[None, None, Result]

#: Degrees a second: a slower roll is a stop, and a slower pull is a line.
ROLLING = 25
PITCHING = 5
#: Rates are taken over this many ticks.
_SPAN = 4


class HardZeroError(Exception):
    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = Message(reason)


class Flown(NamedTuple):
    """One stage of a figure."""

    stage: Stage
    #: The ideal attitude at its start.
    frame: Quaternion
    poses: list[Pose]
    #: Of each pose from the frame.
    offsets: list[Attitude]
    #: -1 where it rolled or turned the other way than the card has it, which a pilot may.
    side: int = 1


class FlightLog:
    """The judge sees that a stage has begun only when it is well under way, and then looks back."""

    def __init__(self) -> None:
        self.poses: list[Pose] = []
        self.at = -1

    def step(self) -> Watching[None]:
        while self.at + 1 >= len(self.poses):
            yield
        self.at += 1

    @property
    def pose(self) -> Pose:
        return self.poses[self.at]

    @property
    def rates(self) -> Vector:
        """Degrees a second about the aircraft's own axes."""
        return rotation_between(self._earlier.orientation, self.pose.orientation, _SPAN * TICK)

    @property
    def climb(self) -> float:
        return climb_between(self._earlier, self.pose)

    @property
    def is_steady(self) -> bool:
        rates = self.rates
        return abs(rates.z) < ROLLING and math.hypot(rates.x, rates.y) < PITCHING

    @property
    def _earlier(self) -> Pose:
        return self.poses[max(self.at - _SPAN, 0)]


def climb_between(first: Pose, last: Pose) -> float:
    """Of the path over the ground, in degrees."""
    step = last.position - first.position
    return math.degrees(math.atan2(step.y, math.hypot(step.x, step.z)))
