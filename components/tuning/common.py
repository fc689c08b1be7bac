"""What several modes tune, each in its own file."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class FlightTuning:
    speed: float
    start_altitude: float
    start_z: float
    reason_seconds: float
    restart_seconds: float


@dataclass(frozen=True, slots=True)
class CameraTuning:
    chase_behind: float
    chase_above: float
    chase_lag_seconds: float
    spectator_distance: float
    spectator_lag: float
    spectator_zoom: float


@dataclass(frozen=True, slots=True)
class DragTuning:
    reach: float
    tap_distance: float
    tap_seconds: float


@dataclass(frozen=True, slots=True)
class SeaTuning:
    warning_distance: float
    restart_distance: float
