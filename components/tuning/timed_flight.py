"""The numbers of flying by the four timed maneuvers."""

from typing import NamedTuple


class SwipeTuning(NamedTuple):
    distance: float
    second_finger_seconds: float


class TimedFlightTuning(NamedTuple):
    swipe: SwipeTuning
