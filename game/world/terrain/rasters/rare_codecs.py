"""TIFFs in a compression that GDAL lacks, such as JPEG 2000. They need the optional `codecs` extra."""

import importlib
import io
import logging
from dataclasses import replace
from functools import partial

from game.errors import UserError
from game.world.terrain.elevation import check_grid
from game.world.terrain.sources import Source

#: GeoTIFF's tags, and GDAL's two.
_GEOGRAPHIC_TAGS = (33550, 33922, 34264, 34735, 34736, 34737, 42112, 42113)


def uncompressed(source: Source, codec: str) -> Source:
    """The same raster, in memory, as a TIFF that GDAL can read."""
    lacking = f"this build lacks its compression ({codec})"
    try:
        tifffile = importlib.import_module("tifffile")
    except ImportError:
        raise UserError(f'{lacking}; from source, pip install ".[codecs]" adds most') from None
    logging.getLogger("tifffile").disabled = True  # It logs each flaw before it raises.
    plain = io.BytesIO()
    with source.open() as file, tifffile.TiffFile(file) as tiff:
        page = tiff.pages.first
        # With no compression, what GDAL could not read was a mask beside it.
        is_known = (
            page.compression != tifffile.COMPRESSION.NONE and page.compression in tifffile.TIFF.DECOMPRESSORS
        )
        if not is_known or page.samplesperpixel != 1:
            raise UserError(lacking)
        check_grid(page.imagelength, page.imagewidth)
        tags = [tag.astuple() for tag in page.tags if tag.code in _GEOGRAPHIC_TAGS]
        tifffile.imwrite(plain, page.asarray(), byteorder=tiff.byteorder, extratags=tags, metadata=None)
    data = plain.getvalue()
    return replace(source, length=len(data), open=partial(io.BytesIO, data), is_packed=True)
