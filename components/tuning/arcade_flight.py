"""Arcade flight's numbers."""

from typing import NamedTuple

from components.tuning.common import DragTuning


class EnergyTuning(NamedTuple):
    gravity: float
    settling_seconds: float
    slowest: float
    boost: float
    boost_seconds: float
    charging_seconds: float


class ArcadeTuning(NamedTuple):
    rate: float
    steepest: float
    turn_per_roll: float
    energy: EnergyTuning
    drag: DragTuning
