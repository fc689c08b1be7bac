"""SRTM tiles: one degree square, of big-endian 16-bit metres, named for the south-west corner."""

import re
import zipfile
from pathlib import Path, PurePosixPath
from typing import IO

import numpy as np

from game.mistakes import Mistake
from game.terrain.elevation import Elevation
from game.terrain.geography import DEGREES, Footprint

_SIDES = {2 * side**2: side for side in (1201, 3601)}
_VOID = -32768
_CORNER = re.compile(r"([ns])(\d\d)_?([ew])(\d{3})", re.IGNORECASE)


def read_tile(path: Path) -> Elevation:
    with path.open("rb") as file:
        return _tile(file, path.stat().st_size, path.name)


def read_zipped_tile(path: Path) -> Elevation:
    with zipfile.ZipFile(path) as archive:
        # macOS packs a hidden twin beside each file.
        tiles = [
            member
            for member in archive.infolist()
            if member.filename.lower().endswith(".hgt")
            and not PurePosixPath(member.filename).name.startswith(".")
        ]
        if len(tiles) != 1:
            raise Mistake(f"the archive must hold one .hgt file, and holds {len(tiles)}")
        with archive.open(tiles[0]) as file:
            return _tile(file, tiles[0].file_size, f"{PurePosixPath(tiles[0].filename).name} {path.name}")


def _tile(file: IO[bytes], length: int, name: str) -> Elevation:
    if length not in _SIDES:
        sizes = " or ".join(f"{size:,}" for size in _SIDES)
        raise Mistake(f"cut short, or no SRTM tile: it has {length:,} bytes, and a tile has {sizes}")
    samples = np.frombuffer(file.read(length), ">i2").reshape(_SIDES[length], _SIDES[length])
    heights = samples.astype(np.float32)
    heights[samples == _VOID] = np.nan
    if corner := _CORNER.search(name):
        south = int(corner[2]) * (1 if corner[1] in "Nn" else -1)
        west = int(corner[4]) * (1 if corner[3] in "Ee" else -1)
        if -90 <= south < 90 and -180 <= west < 180:
            footprint = Footprint(DEGREES, west, south + 1, west + 1, south)
            return Elevation(heights, size=footprint.size(), footprint=footprint)
    # Renamed, it has lost its place, and is taken to be as large as a tile at the equator.
    return Elevation(heights, size=Footprint(DEGREES, 0, 1, 1, 0).size())
