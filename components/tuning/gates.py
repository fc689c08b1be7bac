"""The gates' numbers."""

from typing import NamedTuple


class GateTuning(NamedTuple):
    count: int  # type: ignore[assignment]
    width: float
    height: float
    seconds_each: float
