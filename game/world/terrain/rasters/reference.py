"""What a raster says of its coordinate system, and of its units across the map and upward."""

import re
from contextlib import suppress
from typing import NamedTuple

from rasterio.crs import CRS
from rasterio.errors import CRSError
from rasterio.io import DatasetReader

from game.world.terrain.encodings import FOOT
from game.world.terrain.rasters.datasets import content_of
from game.world.terrain.rasters.tiff_tags import HEIGHT_UNIT_KEY, MAP_UNIT_KEY, geo_keys, tiff_tags
from game.world.terrain.sources import Source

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
#: By their EPSG codes.
_FEET_BY_CODE = {9002: FOOT, 9003: _US_FOOT}


class Reference(NamedTuple):
    crs: CRS | None
    #: In metres, where the file says. Degrees are no length, and give None.
    map_unit: float | None
    height_unit: float | None


def reference_of(dataset: DatasetReader, source: Source) -> Reference:
    crs = dataset.crs or _from_prj(source)
    feet = _keys_in_feet(source)
    height_unit = feet.get(HEIGHT_UNIT_KEY) or _height_unit(dataset, crs)
    if crs and crs.is_geographic:
        return Reference(crs, None, height_unit)
    if crs and (crs.is_projected or crs.units_factor[0] != "unknown"):
        return Reference(crs, feet.get(MAP_UNIT_KEY) or crs.units_factor[1], height_unit)
    return Reference(None, feet.get(MAP_UNIT_KEY), height_unit)


def _from_prj(source: Source) -> CRS | None:
    """GDAL looks for one beside only some formats. If it is unreadable, the user hears that none is known."""
    for sidecar in source.sidecars:
        if sidecar.suffix == ".prj":
            with suppress(CRSError):
                return CRS.from_wkt(content_of(sidecar).decode())
    return None


def _height_unit(dataset: DatasetReader, crs: CRS | None) -> float | None:
    """That of the band, or else that of the vertical coordinate system."""
    name = (dataset.units[0] or "").strip().lower()
    if not name and crs:
        name = str(crs.to_dict().get("vunits", ""))
    return next((metres for pattern, metres in _UNIT_NAMES.items() if re.match(pattern, name[:60])), None)


def _keys_in_feet(source: Source) -> dict[int, float]:
    """Many American surveys name a datum that is in metres, and feet in a key, which GDAL then drops."""
    with source.open() as file:
        keys = geo_keys(tiff_tags(file))
    return {key: _FEET_BY_CODE[code] for key, code in keys.items() if code in _FEET_BY_CODE}
