"""What every reader makes of its file, and the limits that they share."""

import importlib
from dataclasses import dataclass
from types import ModuleType

from components.terrain import Floats
from game.mistakes import Mistake
from game.terrain.geography import Footprint

#: 8,193 x 8,193 fits.
MOST_SAMPLES = 70_000_000


@dataclass(frozen=True, eq=False)
class Elevation:
    #: 32-bit, rows from north to south. A reader leaves NaN where the file has no height.
    heights: Floats
    #: False for a picture's brightness, from 0 to 1.
    in_metres: bool = True
    #: Width and depth in metres, if the file says.
    size: tuple[float, float] | None = None
    footprint: Footprint | None = None
    voids: int = 0


def check_grid(rows: int, columns: int) -> None:
    """Call it with the header's figures, before anything is unpacked."""
    if rows * columns > MOST_SAMPLES:
        raise Mistake(f"{columns:,} x {rows:,} is over the limit of {MOST_SAMPLES:,} samples")
    if min(rows, columns) < 2:
        raise Mistake(f"{columns} x {rows} is too small; ground needs at least 2 x 2 samples")


def library(module: str, name: str, needed_for: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError:
        raise Mistake(
            f"this build lacks {name}, and so cannot read {needed_for}; other formats work"
        ) from None
