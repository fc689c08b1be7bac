"""The Earth, as the WGS 84 ellipsoid."""

import math

RADIUS = 6_378_137.0
_FLATTENING = 1 / 298.257223563
_ECCENTRICITY_SQUARED = _FLATTENING * (2 - _FLATTENING)
#: EPSG codes: latitude and longitude, the projection of web maps, and no known system.
DEGREES = 4326
WEB_MERCATOR = 3857
UNKNOWN = 0


def metres_per_degree(latitude: float) -> tuple[float, float]:
    """Eastward and northward."""
    angle = math.radians(latitude)
    squash = 1 - _ECCENTRICITY_SQUARED * math.sin(angle) ** 2
    degree = math.radians(RADIUS) / math.sqrt(squash)
    return degree * math.cos(angle), degree * (1 - _ECCENTRICITY_SQUARED) / squash
