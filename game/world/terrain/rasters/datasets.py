"""Opens a raster so that GDAL reads that file and its sidecars, and nothing else.

GDAL also has formats that are only pointers to other files or to servers, such as VRT and WMS, and opens
what it finds beside a raster in any of them. So it is always told which driver to use, and is given a
folder that holds only what it should see.
"""

import codecs
import html
import mmap
import re
import shutil
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import rasterio
from rasterio.io import DatasetReader

from game.errors import UserError
from game.files.text import MEGABYTE, decode_detected
from game.world.terrain.rasters.tiff_tags import texts_in, tiff_tags
from game.world.terrain.sources import Source

#: GDAL would open a mask with whichever driver it asks for, so that is opened apart.
MASK = ".msk"
_SETTINGS = {
    "GDAL_CACHEMAX": 32 * MEGABYTE,
    "GTIFF_REPORT_COMPD_CS": True,  # The unit of height is in the vertical system.
    "GTIFF_HONOUR_NEGATIVE_SCALEY": True,
}
_LONGEST_SIDECAR = 10 * MEGABYTE
#: A coordinate system's text may hold PROJ parameters, and PROJ opens the files that these name.
_NAMES_A_FILE = re.compile(r"\b(init|file|grids|model)\s*=", re.IGNORECASE)
#: In a GeoTIFF, such a text follows these words, and GDAL reads less than this many bytes of it.
_SYSTEM_IN_TIFF = b"ESRI PE String"
_LONGEST_SYSTEM = 4096


@contextmanager
def opened(source: Source, driver: str) -> Iterator[DatasetReader]:
    with (
        tempfile.TemporaryDirectory(prefix="wingover-", ignore_cleanup_errors=True) as folder,
        warnings.catch_warnings(action="ignore"),
        rasterio.Env(**_SETTINGS),
        rasterio.open(_staged(source, Path(folder)), driver=driver) as dataset,
    ):
        # GDAL opens such a file, wherever it is, as soon as it is asked for samples or a mask.
        if dataset.get_tag_item("OVERVIEW_FILE", "OVERVIEWS"):
            raise UserError("it points to another file for its overviews; save it without them")
        yield dataset


def content_of(sidecar: Source) -> bytes:
    if sidecar.length > _LONGEST_SIDECAR:
        raise UserError(f"{sidecar.name} is over the limit of {_LONGEST_SIDECAR // MEGABYTE} MB")
    content = decode_detected(sidecar.read()).encode("ascii", "replace")  # No name in it matters here.
    _check_system(content)
    return content


def _as_ascii(text: bytes) -> bytes:
    """rasterio raises at a name that is not UTF-8, and no name matters here."""
    return re.sub(rb"[\x80-\xff]", b"_", text)


def _staged(source: Source, folder: Path) -> Path:
    """Under plain names, as GDAL gives meaning to some characters and takes only Unicode."""
    raster = folder / f"ground{source.suffix if source.suffix[1:].isalnum() else ''}"
    try:
        _link_or_copy(source, raster)
        for sidecar in source.sidecars:
            if sidecar.suffix == ".xml":
                Path(f"{raster}.aux.xml").write_bytes(content_of(sidecar))
            elif sidecar.suffix not in (MASK, raster.suffix):
                raster.with_suffix(sidecar.suffix).write_bytes(content_of(sidecar))
    except OSError as error:
        raise UserError(f"it cannot be copied to {folder.parent}: {error.strerror}") from None
    _check_systems_inside(raster)
    return raster


def _link_or_copy(source: Source, raster: Path) -> None:
    """A copy loses its byte order mark, and the accents in its names."""
    with source.open() as original:
        accented = [text for text in texts_in(tiff_tags(original)) if not text.isascii()]
        original.seek(0)
        has_mark = original.read(len(codecs.BOM_UTF8)) == codecs.BOM_UTF8
        if not (source.is_packed or accented or has_mark):
            with suppress(OSError):  # Windows lets few users make links.
                raster.symlink_to(source.path.absolute())
        if raster.exists():
            return
        original.seek(len(codecs.BOM_UTF8) if has_mark else 0)
        with raster.open("xb") as copy:
            shutil.copyfileobj(original, copy)
    for text in accented:
        with raster.open("r+b") as file, mmap.mmap(file.fileno(), 0) as content:
            start = content.find(text)
            content[start : start + len(text)] = _as_ascii(text)


def _check_system(text: bytes) -> None:
    if _NAMES_A_FILE.search(html.unescape(text.decode("latin-1"))):
        raise UserError("its coordinate system points to another file; save it with an EPSG code")


def _check_systems_inside(raster: Path) -> None:
    with raster.open("rb") as file:
        text = b""
        while block := file.read(MEGABYTE):
            text = text[-_LONGEST_SYSTEM:] + block
            for system in text.split(_SYSTEM_IN_TIFF)[1:]:
                _check_system(system[:_LONGEST_SYSTEM].partition(b"\0")[0])
