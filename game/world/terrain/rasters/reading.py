"""Heights from the formats that GDAL reads for us: their voids, their scale and their unit."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rasterio._err import CPLE_BaseError
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.errors import RasterioError
from rasterio.io import DatasetReader

from components.terrain import Floats, Mask
from game.errors import UserError
from game.world.terrain.elevation import Elevation, check_grid, thinning_step
from game.world.terrain.encodings import DEEPEST, FOOT, HIGHEST, from_numbers, from_pixels
from game.world.terrain.rasters.datasets import MASK, opened
from game.world.terrain.rasters.placing import place
from game.world.terrain.rasters.rare_codecs import uncompressed
from game.world.terrain.rasters.reference import Reference, reference_of
from game.world.terrain.sources import Source

#: Of a file that is thinned as it is read. 31,000 x 31,000 fits.
_MOST_FILE_SAMPLES = 1_000_000_000
_USUAL_NO_DATA = -9999


def read_raster(source: Source, encoding: str | None, driver: str) -> Elevation:
    try:
        with opened(source, driver) as dataset:
            check_grid(dataset.height, dataset.width, _MOST_FILE_SAMPLES)
            check_grid(*(max(side, 2) for side in dataset.block_shapes[0]))  # A block is unpacked whole.
            step = thinning_step(dataset.height * dataset.width)
            shape = max(-(-dataset.height // step), 2), max(-(-dataset.width // step), 2)
            reference = reference_of(dataset, source)
            elevation = _heights(dataset, shape, _masked(dataset, source, shape), reference, encoding)
            return place(elevation, dataset, reference, source).noting_step(step)
    except (RasterioError, CPLE_BaseError) as error:
        cause = error.__cause__ or error
        if missing := re.search(r"missing codec (.+?)\.?$|(\w+) compression support is not", str(cause)):
            return read_raster(uncompressed(source, missing[1] or missing[2]), encoding, driver)
        # It names the copy that it was given.
        raise ValueError(re.sub(r"'?[^\s:']*ground\.?\w*'?[:,]? ?", "", str(cause))) from None


def _masked(dataset: DatasetReader, source: Source, shape: tuple[int, int]) -> Mask:
    """The voids that a mask marks, in the file or beside it."""
    void = np.zeros(shape, bool)
    if dataset.mask_flag_enums[0] == [MaskFlags.per_dataset]:
        void |= dataset.read_masks(1, out_shape=shape) == 0
    for sidecar in source.sidecars:
        if sidecar.suffix == MASK:
            with opened(sidecar, "GTiff") as mask:
                if mask.shape == dataset.shape:
                    void |= mask.read(1, out_shape=shape) == 0
    return void


def _heights(
    dataset: DatasetReader, shape: tuple[int, int], void: Mask, reference: Reference, encoding: str | None
) -> Elevation:
    kind = dataset.dtypes[0]
    if kind.startswith("complex"):
        raise UserError("its samples are not heights")
    if dataset.count in (3, 4) and kind in ("uint8", "uint16"):
        pixels = np.moveaxis(dataset.read(out_shape=(dataset.count, *shape)), 0, -1)
        if dataset.nodata is not None:
            void |= (pixels[..., :3] == dataset.nodata).all(axis=2)
        elevation = from_pixels(pixels, encoding)
        elevation.heights[void] = np.nan
        return elevation
    if dataset.colorinterp[1:] == (ColorInterp.alpha,):
        void |= dataset.read(2, out_shape=shape) == 0
    elif dataset.count > 1:
        raise UserError(f"it has {dataset.count} bands; heights need one, or colours of 8 or 16 bits")
    step = abs(dataset.scales[0]) * (reference.height_unit or 1)
    heights = _with_voids(dataset.read(1, out_shape=shape), void, dataset.nodata, step)
    heights *= dataset.scales[0]
    heights += dataset.offsets[0]
    if encoding:
        elevation = from_numbers(heights, np.dtype(kind), encoding)
    else:
        elevation = _as_stated(heights, dataset, reference)
    if (np.abs(elevation.heights) > 1e5).any():
        raise UserError("its scale and offset give heights that are not of this world")
    return elevation


def _with_voids(samples: NDArray[Any], void: Mask, no_data: float | None, step: float) -> Floats:
    """`step` is the metres in one unit of a sample."""
    with np.errstate(over="ignore", invalid="ignore"):
        heights = samples.astype(np.float32, copy=False)
        void |= ~((heights * step > DEEPEST) & (heights * min(step, 1) < 2**16))
        if no_data is not None:
            void |= heights == np.float32(no_data)
        elif not ((heights < _USUAL_NO_DATA / 2) & (heights != _USUAL_NO_DATA) & ~void).any():
            void |= heights == _USUAL_NO_DATA  # Undeclared, and no ocean trench.
    if no_data is None and samples.dtype.kind in "iu" and samples.itemsize == 2:
        void |= samples == -32768
        topmost = samples == np.iinfo(samples.dtype).max
        if ((heights <= HIGHEST) | topmost).all():  # Undeclared too, and far above all else.
            void |= topmost
    heights[void] = np.nan
    return heights


def _as_stated(heights: Floats, dataset: DatasetReader, reference: Reference) -> Elevation:
    kind = np.dtype(dataset.dtypes[0])
    if reference.height_unit:
        heights *= reference.height_unit
        return Elevation(heights)
    if dataset.transform.is_identity and _is_brightness(heights, kind):
        return from_numbers(heights, kind, "brightness").assuming(
            "it has no unit or place, so it is scaled as a picture is; --set encoding=metres changes that",
            "encoding",
        )
    if reference.map_unit and abs(reference.map_unit - FOOT) < 0.001:
        return Elevation(heights).assuming(
            "its map is in feet, but its heights name no unit and are taken as metres; "
            "--set encoding=feet changes that",
            "encoding",
        )
    return Elevation(heights)


def _is_brightness(heights: Floats, kind: np.dtype[Any]) -> bool:
    """Terrain editors save their height maps as all of 16 bits, or as floats from 0 to 1."""
    if kind.kind == "f":
        return not ((heights < 0) | (heights > 1)).any()
    return kind == np.uint16 and bool((heights > HIGHEST).any())
