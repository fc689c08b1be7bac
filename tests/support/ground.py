import json
import warnings

import numpy as np

from game.cli import main
from game.files.options import parse_options
from game.world.terrain.options import TERRAIN_OPTIONS, chosen_survey

#: 21 rows by 31 columns. It rises 20 m a row to the south and 7 m a column to the east.
SLOPE = 100 + 20 * np.arange(21)[:, None] + 7 * np.arange(31)
#: Cells of 60 m in Colorado, which make `SLOPE` 1,800 m by 1,200 m.
UTM = {"crs": "EPSG:26913", "transform": (60, 0, 400_000, 0, -60, 4_400_000)}


def raster(path, bands, transform=None, driver="GTiff", then=lambda dataset: None, **options):
    """`then` may describe the dataset further before it is closed."""
    import rasterio

    bands = np.asarray(bands).reshape(-1, *np.shape(bands)[-2:])
    sizes = dict(zip(("count", "height", "width"), bands.shape, strict=True))
    grid = transform and rasterio.Affine(*transform)
    with (
        warnings.catch_warnings(action="ignore"),
        rasterio.open(path, "w", driver, dtype=bands.dtype, transform=grid, **sizes, **options) as dataset,
    ):
        dataset.write(bands)
        then(dataset)
    return path


def geotiff(path, heights, north=47.2, west=8.0, step=0.01, **options):
    """In degrees, with its first sample exactly at `north` and `west`."""
    return raster(
        path, heights, (step, 0, west - step / 2, 0, -step, north + step / 2), crs="EPSG:4326", **options
    )


def survey(path, **options):
    assignments = (f"{key}={value}" for key, value in ({"terrain": path} | options).items())
    return chosen_survey(parse_options(TERRAIN_OPTIONS, "terrain", assignments))


def heights(path, **options):
    return survey(path, **options).heights


def size(path, **options):
    ground = survey(path, **options)
    return 2 * ground.half_width, 2 * ground.half_depth


def report(capsys, *arguments):
    """The figures that `terrain` prints, with its standard error as `notes`."""
    assert main(["terrain", *map(str, arguments)]) == 0
    out, notes = capsys.readouterr()
    return json.loads(out) | {"notes": notes}


def refusal(path, capfd, *arguments):
    assert main(["terrain", str(path), *arguments]) == 2
    out, error = capfd.readouterr()
    assert not out and error.count("\n") == 1 and path.name in error
    return error
