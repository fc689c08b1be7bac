"""Puts a grid where its file says that it lies, with north up."""

import math
from dataclasses import replace

import numpy as np
from rasterio.crs import CRS
from rasterio.enums import Resampling
from rasterio.io import DatasetReader
from rasterio.transform import Affine
from rasterio.warp import reproject

from components.terrain import Floats
from game.errors import UserError
from game.world.terrain.earth import DEGREES, UNKNOWN
from game.world.terrain.elevation import MOST_SAMPLES, Elevation
from game.world.terrain.gdal.projections import system_of
from game.world.terrain.geography import Footprint
from game.world.terrain.rasters.datasets import opened
from game.world.terrain.rasters.reference import Reference, reference_of
from game.world.terrain.sources import Source

_NO_PLACE = "its geographic reference is no place on Earth"


def place_picture(elevation: Elevation, source: Source, driver: str) -> Elevation:
    """By its world file. GDAL is asked for nothing but the place."""
    with opened(source, driver) as dataset:
        return place(elevation, dataset, reference_of(dataset, source), source)


def place(elevation: Elevation, dataset: DatasetReader, reference: Reference, source: Source) -> Elevation:
    """The heights may be fewer than the dataset's, over the same ground."""
    for sidecar in source.sidecars:
        gave_no_place = sidecar.suffix.endswith(("w", ".wld")) and dataset.transform.is_identity
        if gave_no_place or (sidecar.suffix == ".prj" and not (reference.crs or reference.map_unit)):
            elevation = elevation.assuming(
                f"{sidecar.name} cannot be understood, and is passed over", "width"
            )
    if dataset.transform.is_identity:
        return elevation
    heights = elevation.heights
    grid = dataset.transform * Affine.scale(dataset.width / heights.shape[1], dataset.height / len(heights))
    if not all(map(math.isfinite, grid)) or grid.is_degenerate:
        raise UserError(_NO_PLACE)
    if grid.b or grid.d:
        heights, grid = _unrotated(heights, grid)
    x, y = grid * (0.5, 0.5)
    west, east = sorted((x, x + grid.a * (heights.shape[1] - 1)))
    south, north = sorted((y, y + grid.e * (len(heights) - 1)))
    on_globe = max(abs(south), abs(north)) <= 90 + abs(grid.e) and max(abs(west), abs(east)) <= 361
    north_up = heights[:: -1 if grid.e > 0 else 1, :: -1 if grid.a < 0 else 1]
    elevation = replace(elevation, heights=np.ascontiguousarray(north_up))
    system: int | str
    if reference.crs:
        system = system_of(reference.crs)
    elif reference.map_unit:
        system = UNKNOWN
    else:
        system = DEGREES if on_globe and abs(grid.a) < 0.1 else UNKNOWN
        elevation = elevation.assuming(
            f"it names no coordinate system, so its cells are taken to be {abs(grid.a):.4g} "
            f"{'degrees' if system == DEGREES else 'm'} wide; --set width=M changes its size",
            "width",
        )
    footprint = Footprint(system, west, north, east, south, reference.map_unit or 1)
    if (system == DEGREES and not on_globe) or not all(0.1 < side < 5e7 for side in footprint.size()):
        raise UserError(_NO_PLACE)
    return elevation.placed(footprint)


def _unrotated(heights: Floats, grid: Affine) -> tuple[Floats, Affine]:
    """On the north-up grid that just holds it. The corners that this adds are voids."""
    rows, columns = heights.shape
    xs, ys = grid * (np.array((0.5, columns - 0.5) * 2), np.repeat((0.5, rows - 0.5), 2))
    cell = max(math.sqrt(abs(grid.determinant)), math.sqrt(np.ptp(xs) * np.ptp(ys) / MOST_SAMPLES))
    down, across = (max(round(np.ptp(along) / cell), 1) for along in (ys, xs))
    upright = (
        Affine.translation(xs.min(), ys.max())
        * Affine.scale(np.ptp(xs) / across, -np.ptp(ys) / down)
        * Affine.translation(-0.5, -0.5)
    )
    turned = np.full((down + 1, across + 1), np.nan, np.float32)
    plane = CRS.from_wkt('LOCAL_CS["plane",UNIT["metre",1]]')
    reproject(
        heights,
        turned,
        src_transform=grid,
        dst_transform=upright,
        src_crs=plane,
        dst_crs=plane,
        src_nodata=np.nan,
        resampling=Resampling.bilinear,
        XSCALE=1,  # GDAL would take the turn for a change of scale, and blur the heights.
        YSCALE=1,
    )
    return turned, upright
