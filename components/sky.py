"""The time of day, the cloud and the rain. Each is a resource, and stays the same through a round."""

import math
from dataclasses import dataclass

from components.space import Vector, clamp

#: A day in April at 42 degrees north. The sun is highest at 12:00, and up from 05:38 to 18:22.
_LATITUDE = math.radians(42)
_DECLINATION = math.radians(6)
#: The sun's elevations, in degrees, between which night turns to day.
_NIGHT = -8
_DAY = 5


@dataclass(frozen=True, slots=True)
class TimeOfDay:
    """A round that has none is flown in its mode's usual light."""

    hours: float

    @property
    def sun(self) -> Vector:
        """The direction toward the sun. At night it is below the horizon."""
        past_noon = math.radians((self.hours - 12) * 15)
        along_axis = math.sin(_DECLINATION)
        off_axis = math.cos(_DECLINATION)
        up = along_axis * math.sin(_LATITUDE) + off_axis * math.cos(past_noon) * math.cos(_LATITUDE)
        south = off_axis * math.cos(past_noon) * math.sin(_LATITUDE) - along_axis * math.cos(_LATITUDE)
        return Vector(-off_axis * math.sin(past_noon), up, south)

    @property
    def sun_elevation(self) -> float:
        return math.degrees(math.asin(self.sun.y))

    @property
    def daylight(self) -> float:
        """From 0 at night to 1 by day."""
        return clamp((self.sun_elevation - _NIGHT) / (_DAY - _NIGHT), 0, 1)


@dataclass(frozen=True, slots=True)
class CloudDeck:
    """A layer of cloud. None of it is below `base` or above `top`, which are heights in the world."""

    base: float
    top: float
    #: The share of the sky that it covers: 1 for a deck with no gaps.
    cover: float


@dataclass(frozen=True, slots=True)
class Rain:
    """It falls below the deck's top."""

    #: From 0 to 1.
    strength: float
    lightning: bool
