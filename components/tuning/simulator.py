"""The numbers of the simulator, and of its challenges."""

from typing import NamedTuple

from components.tuning.common import StartTuning


class SimulatorTuning(NamedTuple):
    start: StartTuning
    airshow_altitude: float
