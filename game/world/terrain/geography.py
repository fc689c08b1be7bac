"""Where a grid lies on the Earth."""

import math
from dataclasses import dataclass

from game.world.terrain.earth import DEGREES, RADIUS, UNKNOWN, WEB_MERCATOR, metres_per_degree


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
            from game.world.terrain.gdal.projections import place_on_earth
        except ImportError:
            return None
        return place_on_earth(self.system, x, y, self.unit)

    def size(self) -> tuple[float, float]:
        """Width and depth in metres, through the middle."""
        east = self.unit
        north = self.unit
        if self.system == DEGREES:
            east, north = metres_per_degree((self.north + self.south) / 2)
        elif self.system == WEB_MERCATOR:
            east = north = 1 / math.cosh((self.north + self.south) / 2 / RADIUS)
        elif self.system != UNKNOWN:
            east, north = self._measured_units()
        return (self.east - self.west) * east, (self.north - self.south) * north

    def _measured_units(self) -> tuple[float, float]:
        """A survey's grid is true to a thousandth, and keeps its round figures. A world map's is not."""
        from game.world.terrain.gdal.projections import ground_scale

        middle = (self.west + self.east) / 2, (self.north + self.south) / 2
        scales = ground_scale(self.system, *middle, self.unit)
        if scales is None or all(abs(scale - 1) < 0.02 for scale in scales):
            return self.unit, self.unit
        return self.unit * scales[0], self.unit * scales[1]
