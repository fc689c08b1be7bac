"""The airshow's numbers."""

from typing import NamedTuple


class AirshowTuning(NamedTuple):
    lead_seconds: float
    window_seconds: float
    margin: float
