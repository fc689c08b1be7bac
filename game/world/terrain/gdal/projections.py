"""Map projections, through PROJ."""

import math
from functools import lru_cache

import rasterio
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS
from rasterio.errors import CRSError
from rasterio.warp import transform

from game.world.terrain.earth import DEGREES, UNKNOWN, metres_per_degree

type Place = tuple[float, float]

#: A call to PROJ takes a millisecond, and an export needs thousands of places. So they are found on a
#: lattice of this many metres, and interpolated, which is good to a few centimetres.
_LATTICE = 1000
#: PROJ parameters that take words. Any other must be numbers or a flag, so that none can name a file.
_WORD_PARAMETERS = ("proj", "ellps", "datum", "units", "axis", "pm")


def system_of(crs: CRS) -> int | str:
    """For a `Footprint`: the horizontal part of a coordinate system."""
    if not crs.is_projected:
        return DEGREES if crs.is_geographic else UNKNOWN
    described = crs.to_dict(projjson=True)
    horizontal = described.get("components", [described])[0]
    name = horizontal.get("id", {})
    if name.get("authority") == "EPSG":
        return int(name["code"])
    parameters = CRS.from_dict(horizontal).to_dict()
    words = (f"+{key}" if value is True else f"+{key}={value}" for key, value in parameters.items())
    return " ".join(filter(_is_plain, words)) or UNKNOWN


def place_on_earth(system: int | str, x: float, y: float, unit: float) -> Place | None:
    """Latitude and longitude. `unit` is the metres in a unit of x and y."""
    spacing = _LATTICE / unit
    column, east = divmod(x / spacing, 1)
    row, north = divmod(y / spacing, 1)
    corners = _cell(system, column * spacing, row * spacing, spacing)
    if corners is None:
        return None
    weights = ((1 - east) * (1 - north), east * (1 - north), (1 - east) * north, east * north)
    latitudes, longitudes = zip(*corners, strict=True)
    return math.sumprod(latitudes, weights), math.sumprod(longitudes, weights)


def ground_scale(system: int | str, x: float, y: float, unit: float) -> tuple[float, float] | None:
    """Metres on the ground for a metre on the map, along its x and its y."""
    corners = _cell(system, x, y, 1 / unit)
    if corners is None:
        return None
    latitude, longitude = corners[0]
    if abs(latitude) > 89.9:  # Degrees are no measure at a pole.
        return None
    east, north = metres_per_degree(latitude)
    along_x, along_y = (
        math.hypot((other[0] - latitude) * north, (other[1] - longitude) * east) for other in corners[1:3]
    )
    return along_x, along_y


@lru_cache(maxsize=4096)
def _cell(system: int | str, x: float, y: float, side: float) -> tuple[Place, ...] | None:
    """The corners of a square, with no jump in longitude between them. None if it is not on the Earth."""
    try:
        with rasterio.Env():  # Outside one, GDAL prints its errors.
            longitudes, latitudes = transform(
                _crs(system), _crs(DEGREES), [x, x + side] * 2, [y, y, y + side, y + side]
            )
    except (CRSError, CPLE_BaseError):
        return None
    if not all(map(math.isfinite, longitudes + latitudes)):
        return None
    unbroken = (longitudes[0] + math.remainder(longitude - longitudes[0], 360) for longitude in longitudes)
    return tuple(zip(latitudes, unbroken, strict=True))


@lru_cache(maxsize=4)
def _crs(system: int | str) -> CRS:
    """`system` may come from someone else's replay."""
    if isinstance(system, int):
        return CRS.from_epsg(system)
    return CRS.from_proj4(" ".join(filter(_is_plain, system.split())))


def _is_plain(parameter: str) -> bool:
    key, _, value = parameter.removeprefix("+").partition("=")
    if key in _WORD_PARAMETERS:
        return True
    return key not in ("init", "file") and "grid" not in key and not value.strip("0123456789+-.,e")
