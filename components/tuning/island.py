"""The island's numbers."""

from typing import NamedTuple

from components.tuning.common import SeaTuning, StartTuning


class IslandTuning(NamedTuple):
    start: StartTuning
    sea: SeaTuning
    real_sea: SeaTuning
