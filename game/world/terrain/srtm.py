"""SRTM tiles: one degree square, of big-endian 16-bit metres, named for the south-west corner."""

import re
from dataclasses import replace

import numpy as np

from game.errors import UserError
from game.world.terrain.earth import DEGREES
from game.world.terrain.elevation import Elevation
from game.world.terrain.encodings import from_numbers
from game.world.terrain.geography import Footprint
from game.world.terrain.sources import Source

_SIDES = {2 * side**2: side for side in (1201, 3601)}
_VOID = -32768
_CORNER = re.compile(r"([ns])(\d\d)_?([ew])(\d{3})", re.IGNORECASE)


def read_tile(source: Source, encoding: str | None) -> Elevation:
    if source.length not in _SIDES:
        sizes = " or ".join(f"{size:,}" for size in _SIDES)
        raise UserError(f"cut short, or no SRTM tile: it has {source.length:,} bytes, and a tile has {sizes}")
    samples = np.frombuffer(source.read(), ">i2").reshape(_SIDES[source.length], -1)
    heights = samples.astype(np.float32)
    heights[samples == _VOID] = np.nan
    elevation = from_numbers(heights, samples.dtype, encoding or "metres")
    if corner := _CORNER.search(f"{source.name} {source.path.name}"):
        south = int(corner[2]) * (1 if corner[1] in "Nn" else -1)
        west = int(corner[4]) * (1 if corner[3] in "Ee" else -1)
        if -90 <= south < 90 and -180 <= west < 180:
            return elevation.placed(Footprint(DEGREES, west, south + 1, west + 1, south))
    return replace(elevation, size=Footprint(DEGREES, 0, 1, 1, 0).size()).assuming(
        "its name gives no place, so it is as large as a tile at the equator; --set width=M changes that",
        "width",
    )
