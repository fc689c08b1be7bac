"""An elevation file, and the ground that it makes."""

import math
import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from components.terrain import Survey
from game.errors import UserError
from game.files.folders import files_in, user_folder
from game.files.inputs import note_input
from game.world.terrain.archives import read_gzip, read_zip
from game.world.terrain.coasts import find_sea
from game.world.terrain.elevation import Elevation
from game.world.terrain.formats import KINDS, NAMES, SIGNATURE_LENGTH, Reader, reader_for
from game.world.terrain.sources import Source, sidecar_names
from game.world.terrain.voids import fill_voids

#: For a file that does not say, in metres: its longer side, and the height of white.
USUAL_SIZE = 8000
USUAL_HEIGHT = 800
_DEEPEST_GROUND = 5e7
#: The shore of the Dead Sea. Anything lower is a sea's bed.
_LOWEST_LAND = -440
_SUFFIXES = (".zip", ".gz", ".obj", *(suffix for kind in KINDS for suffix in kind))


@dataclass(frozen=True)
class TerrainFile:
    path: Path
    #: The length of it and of each sidecar, and when they were saved, so that an edit is noticed.
    stamp: tuple[tuple[int, int], ...]
    read: Reader = field(compare=False)
    #: The options that decide its heights. None leaves that to what the file suggests.
    encoding: str | None = None
    voids: str | None = None

    @property
    def name(self) -> str:
        return self.path.name


#: The menu stops offering these, as stepping onto one would bar the way to those beyond it.
_unreadable: set[TerrainFile] = set()


def terrain_folder() -> Path:
    return user_folder() / "terrain"


def find_terrain(typed: str) -> TerrainFile:
    """A path, or the name of a file in the user's terrain folder. Only its first bytes are read."""
    try:
        path = Path(typed).expanduser()
        if not path.exists() and (terrain_folder() / typed).is_file():
            path = terrain_folder() / typed
        statuses = [source.stat() for source in source_paths(path)]
        if not path.is_file() or not statuses[0].st_size:
            raise UserError(f"{path}: {'the file is empty' if path.is_file() else 'not a file'}")
        with path.open("rb") as file:
            start = file.read(SIGNATURE_LENGTH)
        for source in source_paths(path):
            note_input(source)
    except (OSError, ValueError, RuntimeError) as error:
        raise UserError(f"{typed}: cannot be read: {getattr(error, 'strerror', error)}") from None
    read = _reader_for(path.suffix.lower(), start)
    if read is None:
        raise UserError(f"{path}: not an elevation file ({NAMES})")
    stamp = tuple((status.st_size, status.st_mtime_ns) for status in statuses)
    return TerrainFile(path.absolute(), stamp, read)


def _reader_for(suffix: str, start: bytes) -> Reader | None:
    if start.startswith((b"PK\x03\x04", b"PK\x05\x06")):  # A zip may well have lost its suffix.
        return read_zip
    if suffix == ".gz" and start.startswith(b"\x1f\x8b"):
        return read_gzip
    return reader_for(suffix, start)


def source_paths(path: Path) -> list[Path]:
    """Every file that the terrain at this path is read from: itself, and then its sidecars."""
    beside = (path.parent / name for name in sidecar_names(path.name))
    return [path, *filter(os.path.isfile, beside)]  # pathlib would raise at a name that is too long.


def terrain_files(tell: Callable[[str], None]) -> list[TerrainFile]:
    found = []
    for path in files_in(terrain_folder(), lambda path: path.suffix.lower() in _SUFFIXES, tell):
        try:
            found.append(find_terrain(str(path)))
        except UserError as error:
            tell(str(error))
    return [file for file in found if file not in _unreadable]


def stop_offering(file: TerrainFile) -> None:
    """Until it is saved again, or the game is next started."""
    _unreadable.add(file)


@lru_cache(maxsize=1)
def elevation_of(file: TerrainFile) -> Elevation:
    """With no voids left."""
    try:
        elevation = file.read(Source.on_disk(*source_paths(file.path)), file.encoding)
    except UserError as error:
        raise UserError(f"{file.path}: {str(error).removeprefix(f'{file.path}: ')}") from None
    except MemoryError:
        raise UserError(f"{file.path}: too large for this machine's memory") from None
    except Exception as error:  # Each library, and each of its codecs, has errors of its own.
        cause = " ".join(str(error).split())[:120] or type(error).__name__
        raise UserError(f"{file.path}: cut short or damaged ({cause})") from None
    if np.isnan(elevation.heights).all():
        raise UserError(f"{file.path}: it holds no heights, only voids")
    return _with_assumptions(_without_voids(elevation, file.voids))


def _without_voids(elevation: Elevation, choice: str | None) -> Elevation:
    heights = elevation.heights
    void = np.isnan(heights)
    elevation = replace(elevation, voids=int(void.sum()))
    if choice == "sea":
        heights[void] = 0
    elif choice is None and elevation.voids and elevation.in_metres and not elevation.is_mesh:
        sea = find_sea(heights, void)
        heights[sea] = 0
        if sea.any():
            elevation = elevation.assuming(
                "its voids reach the edge by low ground, so they are sea; --set voids=fill makes them land"
            )
        elif any(edge.any() for edge in (void[[0, -1]], void[:, [0, -1]])):
            elevation = elevation.assuming(
                "the voids at its edge are filled as land; --set voids=sea makes them sea"
            )
    fill_voids(heights, np.isnan(heights))
    return elevation


def _with_assumptions(elevation: Elevation) -> Elevation:
    if not elevation.in_metres:
        return elevation
    if elevation.size is None:
        elevation = elevation.assuming(
            f"it gives no size, so its longer side is {USUAL_SIZE:,} m; --set width=M changes that", "width"
        )
    if _LOWEST_LAND < elevation.heights.min() < -1 and (elevation.heights < -1).mean() > 0.005:
        elevation = elevation.assuming("its ground below 0 m is sea; --set sea=off makes it dry land", "sea")
    return elevation


@lru_cache(maxsize=1)
def survey_of(file: TerrainFile, width: float | None, height: float | None, has_sea: bool = True) -> Survey:
    """`height` is that of white in a picture, and otherwise that of the highest point."""
    elevation = elevation_of(file)
    heights = elevation.heights
    rows, columns = np.subtract(elevation.heights.shape, 1).tolist()
    cell = USUAL_SIZE / max(rows, columns)
    own_width, own_depth = elevation.size or (columns * cell, rows * cell)
    if not elevation.in_metres:
        heights = heights * np.float32(height or USUAL_HEIGHT)
    elif height and heights.max() > 0:
        heights = heights * np.float32(height / heights.max())
    scale = width / own_width if width else 1
    if own_depth * scale > _DEEPEST_GROUND:
        raise UserError(
            f"{file.path}: at that width it would reach further from north to south than round the Earth"
        )
    water_level = 0 if has_sea else -math.inf
    return Survey(heights, own_width * scale / columns, water_level, own_depth * scale / rows)
