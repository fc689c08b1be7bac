import numpy as np
import tifffile

#: 21 rows by 31 columns. It rises 20 m a row to the south and 7 m a column to the east.
SLOPE = 100 + 20 * np.arange(21)[:, None] + 7 * np.arange(31)


def geotiff(path, heights, north=47.2, west=8.0, step=0.01, no_data=None, **options):
    """In degrees, with its first sample exactly at `north` and `west`."""
    keys = (1, 1, 0, 2, 1024, 0, 1, 2, 1025, 0, 1, 2)
    tags = [
        (33550, "d", 3, (step, step, 0)),
        (33922, "d", 6, (0, 0, 0, west, north, 0)),
        (34735, "H", 12, keys),
    ]
    tifffile.imwrite(
        path, heights, extratags=tags + ([(42113, "s", 0, no_data)] if no_data else []), **options
    )
    return path
