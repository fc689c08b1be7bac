"""The walker's numbers."""

from typing import NamedTuple


class WalkTuning(NamedTuple):
    eye_height: float
    shoulder_radius: float
    walk_speed: float
    run_speed: float
    turn_rate: float
    steepest_look: float
    offer_distance: float
