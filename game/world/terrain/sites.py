"""Where to begin on ground that nobody has looked at."""

import numpy as np

from components.space import Vector, clamp
from components.terrain import Survey

#: The search for a summit keeps this near to the middle, where 32-bit scenery is still exact enough.
_SEARCH = 100_000
#: A flight begins this far south of the summit, heading for it.
_APPROACH = 9000
#: Its height clears all that lies this far ahead, and this far to each side and behind.
_CLEAR_AHEAD = 4500
_CLEAR_AROUND = 500
#: A turn fits between the start and the map's side.
_SIDE_ROOM = 2048


def summit(survey: Survey) -> Vector:
    """The highest place; of several, the nearest to the middle."""
    heights, xs, zs = survey.patch(-_SEARCH, -_SEARCH, _SEARCH, _SEARCH)
    top = max(heights.max(), survey.water_level)
    row = min(np.flatnonzero(heights.max(axis=1) >= top), key=lambda at: abs(zs[at]), default=None)
    if row is None:
        return Vector(0, survey.water_level, 0)
    column = min(np.flatnonzero(heights[row] >= top), key=lambda at: abs(xs[at]))
    x, z = (clamp(along, -_SEARCH, _SEARCH) for along in (xs[column], zs[row]))
    return Vector(x, survey.surface_at(x, z), z)


def clear_start(survey: Survey, height: float, wide: bool = False) -> Vector:
    """A start for a flight to the north, at a height above the highest ground on its way.

    With `wide`, that is as far in every direction as it is ahead.
    """
    around = _CLEAR_AHEAD if wide else _CLEAR_AROUND
    half_width, half_depth = survey.limits
    top = summit(survey)
    side = max(half_width - _SIDE_ROOM, 0)
    x = clamp(top.x, -side, side)
    z = min(top.z + _APPROACH, half_depth - 50)
    heights, _, _ = survey.patch(x - around, z - _CLEAR_AHEAD, x + around, z + around)
    return Vector(x, max(float(heights.max()), survey.water_level) + height, z)
