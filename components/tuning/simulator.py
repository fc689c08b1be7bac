"""The simulator's numbers."""

from typing import NamedTuple

from components.tuning.common import CameraTuning, FlightTuning


class WarningTuning(NamedTuple):
    edge_distance: float
    delay_seconds: float
    descent: float
    climb_rate: float


class SwipeTuning(NamedTuple):
    distance: float
    second_finger_seconds: float


class GateTuning(NamedTuple):
    count: int  # type: ignore[assignment]
    width: float
    height: float
    seconds_each: float


class AirshowTuning(NamedTuple):
    altitude: float
    lead_seconds: float
    window_seconds: float
    margin: float


class SimulatorTuning(NamedTuple):
    flight: FlightTuning
    warning: WarningTuning
    swipe: SwipeTuning
    camera: CameraTuning
    gates: GateTuning
    airshow: AirshowTuning
