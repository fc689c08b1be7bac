"""An elevation file: which kind it is, and the ground that it makes."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from components.terrain import Survey
from game.files.folders import files_in, user_folder
from game.files.inputs import note_input
from game.mistakes import Mistake
from game.terrain.elevation import Elevation
from game.terrain.geotiff import read_tiff
from game.terrain.height_maps import read_picture, read_png
from game.terrain.sidecars import sidecar_names
from game.terrain.srtm import read_tile, read_zipped_tile
from game.terrain.voids import fill_voids
from game.terrain.wavefront import read_mesh

type Reader = Callable[[Path], Elevation]

#: For a file that does not say, in metres: its longer side, and the height of white.
USUAL_SIZE, USUAL_HEIGHT = 8000, 800
_DEEPEST_GROUND = 5e7
_SUFFIXES = (".hgt", ".zip", ".tif", ".tiff", ".png", ".bmp", ".jpg", ".jpeg", ".obj")
_BY_SIGNATURE: dict[tuple[bytes, ...], Reader] = {
    (b"PK\x03\x04", b"PK\x05\x06"): read_zipped_tile,
    (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"): read_tiff,
    (b"\x89PNG",): read_png,
    (b"\xff\xd8\xff", b"BM"): read_picture,
}
#: These two have no signature.
_BY_SUFFIX: dict[str, Reader] = {".hgt": read_tile, ".obj": read_mesh}


@dataclass(frozen=True)
class TerrainFile:
    path: Path
    #: Its length and when it was saved, so that an edited file is read again.
    stamp: tuple[int, int]
    read: Reader = field(compare=False)

    @property
    def name(self) -> str:
        return self.path.name


def terrain_folder() -> Path:
    return user_folder() / "terrain"


def find_terrain(typed: str) -> TerrainFile:
    """A path, or the name of a file in the user's terrain folder. Only its first bytes are read."""
    try:
        path = Path(typed).expanduser()
        if not path.exists() and (terrain_folder() / typed).is_file():
            path = terrain_folder() / typed
        status = path.stat()
        if not path.is_file() or not status.st_size:
            raise Mistake(f"{path}: {'the file is empty' if path.is_file() else 'not a file'}")
        with path.open("rb") as file:
            start = file.read(4)
        for source in source_paths(path):
            note_input(source)
    except (OSError, ValueError, RuntimeError) as error:
        raise Mistake(f"{typed}: cannot be read: {getattr(error, 'strerror', error)}") from None
    signed = next((read for marks, read in _BY_SIGNATURE.items() if start.startswith(marks)), None)
    named = _BY_SUFFIX.get(path.suffix.lower())
    # A tile's first heights may look like a JPEG's mark, but a zip may well have lost its suffix.
    read = named if named and signed is not read_zipped_tile else signed
    if read is None:
        raise Mistake(f"{path}: not an elevation file (SRTM, GeoTIFF, PNG, BMP, JPEG or OBJ)")
    return TerrainFile(path.absolute(), (status.st_size, status.st_mtime_ns), read)


def source_paths(path: Path) -> list[Path]:
    """Every file that the terrain at this path is read from: itself, and then its sidecars."""
    beside = (path.parent / name for name in sidecar_names(path.name))
    return [path, *filter(os.path.isfile, beside)]  # pathlib would raise at a name that is too long.


def terrain_files(tell: Callable[[str], None]) -> list[TerrainFile]:
    found = []
    for path in files_in(terrain_folder(), lambda path: path.suffix.lower() in _SUFFIXES, tell):
        try:
            found.append(find_terrain(str(path)))
        except Mistake as mistake:
            tell(str(mistake))
    return found


@lru_cache(maxsize=1)
def elevation_of(file: TerrainFile) -> Elevation:
    """With its voids filled."""
    try:
        elevation = file.read(file.path)
    except Mistake as mistake:
        raise Mistake(f"{file.path}: {str(mistake).removeprefix(f'{file.path}: ')}") from None
    except MemoryError:
        raise Mistake(f"{file.path}: too large for this machine's memory") from None
    except Exception as error:  # Each library, and each of its codecs, has errors of its own.
        cause = " ".join(str(error).split())[:120] or type(error).__name__
        raise Mistake(f"{file.path}: cut short or damaged ({cause})") from None
    void = np.isnan(elevation.heights)
    if void.all():
        raise Mistake(f"{file.path}: it holds no heights, only voids")
    fill_voids(elevation.heights, void)
    return replace(elevation, voids=int(void.sum()))


@lru_cache(maxsize=1)
def survey_of(file: TerrainFile, width: float | None, height: float | None) -> Survey:
    """`height` is that of white in a picture, and otherwise that of the highest point."""
    elevation = elevation_of(file)
    heights, (rows, columns) = elevation.heights, np.subtract(elevation.heights.shape, 1).tolist()
    cell = USUAL_SIZE / max(rows, columns)
    own_width, own_depth = elevation.size or (columns * cell, rows * cell)
    if not elevation.in_metres:
        heights = heights * np.float32(height or USUAL_HEIGHT)
    elif height and heights.max() > 0:
        heights = heights * np.float32(height / heights.max())
    scale = width / own_width if width else 1
    if own_depth * scale > _DEEPEST_GROUND:
        raise Mistake(
            f"{file.path}: at that width it would reach further from north to south than round the Earth"
        )
    return Survey(heights, own_width * scale / columns, 0, own_depth * scale / rows)
