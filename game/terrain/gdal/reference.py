"""What a raster says of its coordinate system, and of its units across the map and upward."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PIL.TiffImagePlugin import ImageFileDirectory_v2
from rasterio.crs import CRS
from rasterio.errors import CRSError
from rasterio.io import DatasetReader

from game.terrain.encodings import FOOT
from game.terrain.gdal.datasets import content_of
from game.terrain.sources import Source

_US_FOOT = 1200 / 3937
#: A band's unit is free text. The first pattern that matches gives its length in metres.
_UNIT_NAMES = {
    r"(us|survey).*(foot|feet|ft)|(foot|feet|ft).*(us|survey)": _US_FOOT,
    r".*(foot|feet)|ft\b": FOOT,
    r"cm\b|centimet": 0.01,
    r"dm\b|decimet": 0.1,
    r"mm\b|millimet": 0.001,
    r"km\b|kilomet": 1000,
    r"m\b|met(er|re)": 1,
}
# By their numbers in the OGC GeoTIFF standard.
_KEYS_TAG = 34735
_MAP_UNIT_KEY = 3076
_HEIGHT_UNIT_KEY = 4099
_FEET_BY_CODE = {9002: FOOT, 9003: _US_FOOT}


class Reference(NamedTuple):
    crs: CRS | None
    #: In metres, where the file says. Degrees are no length, and give None.
    map_unit: float | None
    height_unit: float | None


def reference_of(dataset: DatasetReader, source: Source) -> Reference:
    crs = dataset.crs or _from_prj(source)
    feet = _keys_in_feet(Path(dataset.name)) if dataset.driver == "GTiff" else {}
    height_unit = feet.get(_HEIGHT_UNIT_KEY) or _height_unit(dataset, crs)
    if crs and crs.is_geographic:
        return Reference(crs, None, height_unit)
    if crs and (crs.is_projected or crs.units_factor[0] != "unknown"):
        return Reference(crs, feet.get(_MAP_UNIT_KEY) or crs.units_factor[1], height_unit)
    return Reference(None, feet.get(_MAP_UNIT_KEY), height_unit)


def _from_prj(source: Source) -> CRS | None:
    """GDAL looks for one beside only some formats. If it is unreadable, the user hears that none is known."""
    for sidecar in source.sidecars:
        if sidecar.suffix == ".prj":
            with suppress(CRSError):
                return CRS.from_wkt(content_of(sidecar).decode("latin-1"))
    return None


def _height_unit(dataset: DatasetReader, crs: CRS | None) -> float | None:
    """That of the band, or else that of the vertical coordinate system."""
    name = (dataset.units[0] or "").strip().lower()
    if not name and crs:
        name = str(crs.to_dict().get("vunits", ""))
    return next((metres for pattern, metres in _UNIT_NAMES.items() if re.match(pattern, name[:60])), None)


def _keys_in_feet(tiff: Path) -> dict[int, float]:
    """Many American surveys name a datum that is in metres, and feet in a key, which GDAL then drops."""
    with tiff.open("rb") as file:
        header = file.read(16)
        if header.startswith(b"MM\0+"):  # Pillow misreads a big-endian BigTIFF.
            return {}
        tags = ImageFileDirectory_v2(header if header.startswith(b"II+") else header[:8])
        file.seek(tags.next)
        tags.load(file)
    numbers = tags.get(_KEYS_TAG, ())
    keys = zip(numbers[4::4], numbers[7::4], strict=False)
    return {key: _FEET_BY_CODE[code] for key, code in keys if code in _FEET_BY_CODE}
