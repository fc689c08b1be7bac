"""What every reader makes of its file, and the limits that they share."""

import importlib
import math
from dataclasses import dataclass, replace
from types import ModuleType
from typing import NamedTuple, Self

from components.terrain import Floats
from game.errors import UserError
from game.world.terrain.geography import Footprint

#: The largest grid that is kept whole. 8,193 x 8,193 fits.
MOST_SAMPLES = 70_000_000
#: A larger one is thinned to this many samples, which the game's memory and speed targets are set for.
THINNED_SAMPLES = 3601**2


class Assumption(NamedTuple):
    """What was decided for a file that is ambiguous."""

    text: str
    #: The option that overrules it. Whoever gives that option need not be told.
    option: str = ""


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
    #: A mesh's voids are only the space around it, and never the sea.
    is_mesh: bool = False
    assumptions: tuple[Assumption, ...] = ()

    def assuming(self, text: str, option: str = "") -> Self:
        return replace(self, assumptions=(*self.assumptions, Assumption(text, option)))

    def placed(self, footprint: Footprint) -> Self:
        return replace(self, size=footprint.size(), footprint=footprint)

    def noting_step(self, step: int) -> Self:
        return self.assuming(f"it is large, so it is read {step} times coarser") if step > 1 else self


def check_grid(rows: int, columns: int, limit: int = MOST_SAMPLES) -> None:
    """Call it with the header's figures, before anything is unpacked."""
    if rows * columns > limit:
        raise UserError(f"{columns:,} x {rows:,} is over the limit of {limit:,} samples")
    if min(rows, columns) < 2:
        raise UserError(f"{columns} x {rows} is too small; ground needs at least 2 x 2 samples")


def thinning_step(samples: float) -> int:
    """One in how many rows and columns to keep."""
    return 1 if samples <= MOST_SAMPLES else math.ceil(math.sqrt(samples / THINNED_SAMPLES))


def library(module: str, name: str, needed_for: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError:
        raise UserError(
            f"this build lacks {name}, and so cannot read {needed_for}; SRTM, PNG and raw heights work"
        ) from None
