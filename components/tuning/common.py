"""What several features tune, each in its own file."""

from typing import NamedTuple


class StartTuning(NamedTuple):
    speed: float
    altitude: float
    z: float


class DragTuning(NamedTuple):
    reach: float
    tap_distance: float
    tap_seconds: float


class SeaTuning(NamedTuple):
    warning_distance: float
    restart_distance: float
