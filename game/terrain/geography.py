"""Where a grid lies on the Earth. The Earth is the WGS 84 ellipsoid."""

import math
from dataclasses import dataclass

_RADIUS = 6_378_137.0
_FLATTENING = 1 / 298.257223563
_ECCENTRICITY_SQUARED = _FLATTENING * (2 - _FLATTENING)
#: EPSG codes: latitude and longitude, and the projection of web maps. 0 is no known system.
DEGREES, WEB_MERCATOR, UNKNOWN = 4326, 3857, 0


def metres_per_degree(latitude: float) -> tuple[float, float]:
    """Eastward and northward."""
    angle = math.radians(latitude)
    squash = 1 - _ECCENTRICITY_SQUARED * math.sin(angle) ** 2
    degree = math.radians(_RADIUS) / math.sqrt(squash)
    return degree * math.cos(angle), degree * (1 - _ECCENTRICITY_SQUARED) / squash


@dataclass(frozen=True)
class Footprint:
    """The outermost samples, in the units of a coordinate system."""

    #: An EPSG code, or the PROJ parameters of a projection that has none.
    system: int | str
    west: float
    north: float
    east: float
    south: float
    #: Metres in a projected system's unit.
    unit: float = 1

    def place(self, across: float, down: float) -> tuple[float, float] | None:
        """Latitude and longitude at shares of the way from the north-west corner, if the system is known."""
        x = self.west + (self.east - self.west) * across
        y = self.north + (self.south - self.north) * down
        if self.system == DEGREES:
            return y, x
        if self.system == UNKNOWN:
            return None
        try:
            from game.terrain.gdal.projections import place_on_earth
        except ImportError:
            return None
        return place_on_earth(self.system, x, y, self.unit)

    def size(self) -> tuple[float, float]:
        """Width and depth in metres, through the middle."""
        east, north = self.unit, self.unit
        if self.system == DEGREES:
            east, north = metres_per_degree((self.north + self.south) / 2)
        elif self.system == WEB_MERCATOR:
            east = north = 1 / math.cosh((self.north + self.south) / 2 / _RADIUS)
        elif self.system != UNKNOWN:
            east, north = self._measured_units()
        return (self.east - self.west) * east, (self.north - self.south) * north

    def _measured_units(self) -> tuple[float, float]:
        """A survey's grid is true to a thousandth, and keeps its round figures. A world map's is not."""
        from game.terrain.gdal.projections import ground_scale

        middle = (self.west + self.east) / 2, (self.north + self.south) / 2
        scales = ground_scale(self.system, *middle, self.unit)
        if scales is None or all(abs(scale - 1) < 0.02 for scale in scales):
            return self.unit, self.unit
        return self.unit * scales[0], self.unit * scales[1]
