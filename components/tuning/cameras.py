"""The numbers of the views of an aircraft."""

from typing import NamedTuple


class ChaseTuning(NamedTuple):
    behind: float
    above: float
    lag_seconds: float


class SpectatorTuning(NamedTuple):
    distance: float
    lag: float
    zoom: float


class FollowTuning(NamedTuple):
    delay_seconds: float
    blend_seconds: float
    top_height: float


class CameraTuning(NamedTuple):
    chase: ChaseTuning
    real_chase: ChaseTuning
    spectator: SpectatorTuning
    follow: FollowTuning
