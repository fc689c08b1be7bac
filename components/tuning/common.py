"""What several modes tune, each in its own file."""

from typing import NamedTuple


class FlightTuning(NamedTuple):
    speed: float
    start_altitude: float
    start_z: float
    reason_seconds: float
    restart_seconds: float


class CameraTuning(NamedTuple):
    chase_behind: float
    chase_above: float
    chase_lag_seconds: float
    spectator_distance: float
    spectator_lag: float
    spectator_zoom: float


class DragTuning(NamedTuple):
    reach: float
    tap_distance: float
    tap_seconds: float


class SeaTuning(NamedTuple):
    warning_distance: float
    restart_distance: float
