"""Single-band GeoTIFF, and plain TIFF."""

import logging
import math
import re
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.terrain import Floats
from game.mistakes import Mistake
from game.terrain.elevation import Elevation, check_grid, library
from game.terrain.geography import DEGREES, Footprint

# TIFF tags, and GeoTIFF keys, by their numbers in the OGC GeoTIFF standard.
_SCALE, _TIE_POINT, _MATRIX, _KEYS, _GDAL, _NO_DATA = 33550, 33922, 34264, 34735, 42112, 42113
_MODEL, _RASTER, _PROJECTION, _LENGTH_UNIT, _HEIGHT_UNIT = 1024, 1025, 3072, 3076, 4099
_GEOGRAPHIC, _PIXEL_IS_POINT = 2, 2
_FEET = {9002: 0.3048, 9003: 1200 / 3937}
#: No place on Earth is higher or deeper, in metres.
_HIGHEST, _DEEPEST = 9000, -11_500
_USUAL_NO_DATA = -9999


def read_tiff(path: Path) -> Elevation:
    tifffile = library("tifffile", "tifffile", "TIFF")
    logging.getLogger("tifffile").disabled = True  # It logs each flaw before it raises.
    with tifffile.TiffFile(path) as file:
        page = file.pages.first
        if page.samplesperpixel != 1 or page.imagedepth != 1:
            raise Mistake(f"it has {page.samplesperpixel * page.imagedepth} bands, and heights need just one")
        check_grid(page.imagelength, page.imagewidth)
        if page.is_tiled:
            check_grid(page.tilelength, page.tilewidth)
        if max(map(sum, zip(page.dataoffsets, page.databytecounts, strict=True))) > path.stat().st_size:
            raise Mistake("the file is cut short")
        tags = {
            code: page.tags.valueof(code) for code in (_SCALE, _TIE_POINT, _MATRIX, _KEYS, _GDAL, _NO_DATA)
        }
        samples = _samples(tifffile, page, path)
    keys = {
        key: value
        for key, where, _, value in np.reshape(tags[_KEYS] or (), (-1, 4))[1:].tolist()
        if not where
    }
    heights = _with_voids(samples, tags[_NO_DATA])
    stated = dict(re.findall(r'role="(scale|offset)"[^>]*>([^<]{1,40})<', str(tags[_GDAL])))
    heights *= float(stated.get("scale", 1))
    heights += float(stated.get("offset", 0))
    heights *= _FEET.get(keys.get(_HEIGHT_UNIT, 0), 1)
    if (np.abs(heights) > 1e5).any():
        raise Mistake("its scale and offset give heights that are not of this world")
    if tags[_MATRIX] is None and (tags[_SCALE] is None or tags[_TIE_POINT] is None):
        if samples.dtype == np.uint16 and (heights > _HIGHEST).any():  # A height map, saved as TIFF.
            return Elevation(heights / 65535, in_metres=False)
        return Elevation(heights)
    return _placed(heights, tags, keys)


def _samples(tifffile: Any, page: Any, path: Path) -> NDArray[Any]:
    if page.dtype is None or page.dtype.kind not in "iuf":
        raise Mistake("its samples are not heights")
    if page.compression in tifffile.TIFF.DECOMPRESSORS and page.predictor in tifffile.TIFF.UNPREDICTORS:
        return page.asarray()
    # The packaged game leaves out imagecodecs for its size. Pillow has the usual codecs too.
    library("PIL.TiffImagePlugin", "imagecodecs", "TIFF with this compression")
    with library("PIL.Image", "Pillow", "this TIFF").open(path, formats=["TIFF"]) as image:
        return np.asarray(image).astype(page.dtype)


def _with_voids(samples: NDArray[Any], no_data: str | None) -> Floats:
    with np.errstate(over="ignore", invalid="ignore"):
        heights = samples.astype(np.float32)
        void = ~((heights > _DEEPEST) & (heights < 2**16))
        if no_data is not None:
            void |= heights == np.float32(str(no_data).replace(",", ".").strip() or "nan")
        elif not ((heights < _USUAL_NO_DATA / 2) & (heights != _USUAL_NO_DATA) & ~void).any():
            void |= heights == _USUAL_NO_DATA  # Undeclared, and no ocean trench.
        if no_data is None and samples.dtype.kind in "iu" and samples.itemsize == 2:
            topmost = samples == np.iinfo(samples.dtype).max
            void |= (
                topmost & ((heights <= _HIGHEST) | topmost).all()
            )  # Undeclared too, and far above all else.
    heights[void] = np.nan
    return heights


def _placed(heights: Floats, tags: dict[int, Any], keys: dict[int, int]) -> Elevation:
    if tags[_MATRIX] is not None:
        step_x, skew_x, _, x, skew_y, step_y, _, y = np.ravel(tags[_MATRIX])[:8].tolist()
        if skew_x or skew_y:
            raise Mistake("its grid is rotated; save it with north up")
    else:
        column, row, _, x, y = np.ravel(tags[_TIE_POINT])[:5].tolist()
        step_x, step_y = tags[_SCALE][0], -tags[_SCALE][1]
        x, y = x - column * step_x, y - row * step_y
    if keys.get(_RASTER) != _PIXEL_IS_POINT:
        x, y = x + step_x / 2, y + step_y / 2
    west, east = sorted((x, x + step_x * (heights.shape[1] - 1)))
    south, north = sorted((y, y + step_y * (heights.shape[0] - 1)))
    on_globe = max(abs(south), abs(north)) <= 90 + abs(step_y) and max(abs(west), abs(east)) <= 361
    in_degrees = keys[_MODEL] == _GEOGRAPHIC if _MODEL in keys else on_globe and abs(step_x) < 0.1
    unit = _FEET.get(keys.get(_LENGTH_UNIT, 0), 1)
    footprint = Footprint(DEGREES if in_degrees else keys.get(_PROJECTION, 0), west, north, east, south, unit)
    if (in_degrees and not on_globe) or not all(0.1 < side < 5e7 for side in footprint.size()):
        raise Mistake("its geographic reference is no place on Earth")
    north_up = heights[:: int(-math.copysign(1, step_y)), :: int(math.copysign(1, step_x))]
    return Elevation(np.ascontiguousarray(north_up), size=footprint.size(), footprint=footprint)
