"""How far ahead the warnings look."""

from typing import NamedTuple


class WarningTuning(NamedTuple):
    edge_distance: float
    delay_seconds: float
    descent: float
    tree_height: float
    climb_rate: float
