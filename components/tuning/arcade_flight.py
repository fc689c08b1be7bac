"""Arcade flight's numbers."""

from typing import NamedTuple

from components.tuning.common import DragTuning


class ArcadeTuning(NamedTuple):
    rate: float
    steepest: float
    turn_per_roll: float
    drag: DragTuning
