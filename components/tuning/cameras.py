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


class HeadTuning(NamedTuple):
    furthest_round: float
    furthest_up: float
    furthest_down: float
    degrees_per_second: float
    degrees_per_screen: float
    lag_seconds: float
    stay_seconds: float
    offer_seconds: float


class CameraTuning(NamedTuple):
    chase: ChaseTuning
    real_chase: ChaseTuning
    spectator: SpectatorTuning
    follow: FollowTuning
    head: HeadTuning
