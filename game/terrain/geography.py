"""Where a grid lies on the Earth. The Earth is the WGS 84 ellipsoid."""

import cmath
import math
from dataclasses import dataclass

_RADIUS = 6_378_137.0
_FLATTENING = 1 / 298.257223563
_ECCENTRICITY_SQUARED = _FLATTENING * (2 - _FLATTENING)
#: EPSG codes: latitude and longitude, and the projection of web maps.
DEGREES, WEB_MERCATOR = 4326, 3857
#: The EPSG codes of UTM zones, less the zone's number, and the metres added to their northings.
_UTM_FAMILIES = {32600: 0, 32700: 10_000_000, 26900: 0, 25800: 0}
_UTM_SCALE = 0.9996


def metres_per_degree(latitude: float) -> tuple[float, float]:
    """Eastward and northward."""
    angle = math.radians(latitude)
    squash = 1 - _ECCENTRICITY_SQUARED * math.sin(angle) ** 2
    degree = math.radians(_RADIUS) / math.sqrt(squash)
    return degree * math.cos(angle), degree * (1 - _ECCENTRICITY_SQUARED) / squash


@dataclass(frozen=True)
class Footprint:
    """The outermost samples, in the units of a coordinate system."""

    system: int
    west: float
    north: float
    east: float
    south: float
    #: Metres in a projected system's unit.
    unit: float = 1

    def place(self, across: float, down: float) -> tuple[float, float] | None:
        """Latitude and longitude at shares of the way from the north-west corner, if the system is known."""
        x, y = self.west + (self.east - self.west) * across, self.north + (self.south - self.north) * down
        zone = self.system % 100
        if self.system == DEGREES:
            return y, x
        if self.system == WEB_MERCATOR:
            return math.degrees(math.atan(math.sinh(y / _RADIUS))), math.degrees(x / _RADIUS)
        if self.system - zone in _UTM_FAMILIES and 1 <= zone <= (23 if self.system - zone == 26900 else 60):
            return _from_utm(x - 500_000, y - _UTM_FAMILIES[self.system - zone], zone * 6 - 183)
        return None

    def size(self) -> tuple[float, float]:
        """Width and depth in metres, through the middle."""
        east, north = self.unit, self.unit
        if self.system == DEGREES:
            east, north = metres_per_degree((self.north + self.south) / 2)
        elif self.system == WEB_MERCATOR:
            east = north = 1 / math.cosh((self.north + self.south) / 2 / _RADIUS)
        return (self.east - self.west) * east, (self.north - self.south) * north


def _from_utm(east: float, north: float, meridian: float) -> tuple[float, float]:
    """Krueger's series, to its second terms: good to a few centimetres."""
    n = _FLATTENING / (2 - _FLATTENING)
    radius = _UTM_SCALE * _RADIUS / (1 + n) * (1 + n**2 / 4)
    plane = complex(north, east) / radius
    sphere = plane - (n / 2 - 2 * n**2 / 3) * cmath.sin(2 * plane) - n**2 / 48 * cmath.sin(4 * plane)
    conformal = math.asin(math.sin(sphere.real) / math.cosh(sphere.imag))
    latitude = (
        conformal + (2 * n - 2 * n**2 / 3) * math.sin(2 * conformal) + 7 * n**2 / 3 * math.sin(4 * conformal)
    )
    return math.degrees(latitude), meridian + math.degrees(
        math.atan2(math.sinh(sphere.imag), math.cos(sphere.real))
    )
