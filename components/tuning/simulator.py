"""The simulator's numbers."""

from dataclasses import dataclass

from components.tuning.common import CameraTuning, FlightTuning


@dataclass(frozen=True, slots=True)
class WarningTuning:
    edge_distance: float
    delay_seconds: float
    descent: float
    climb_rate: float


@dataclass(frozen=True, slots=True)
class SwipeTuning:
    distance: float
    second_finger_seconds: float


@dataclass(frozen=True, slots=True)
class GateTuning:
    count: int
    width: float
    height: float
    seconds_each: float


@dataclass(frozen=True, slots=True)
class AirshowTuning:
    altitude: float
    lead_seconds: float
    window_seconds: float
    margin: float


@dataclass(frozen=True, slots=True)
class SimulatorTuning:
    flight: FlightTuning
    warning: WarningTuning
    swipe: SwipeTuning
    camera: CameraTuning
    gates: GateTuning
    airshow: AirshowTuning
