"""Where lines cross triangles, many of each at once."""

from typing import NamedTuple

import numpy as np

from components.space import Quaternion
from components.terrain import Floats

#: A line along the seam of two triangles must meet one of them.
_SEAM = 1e-9
_NEXT = [1, 2, 0]
_LAST = [2, 0, 1]


class Crossing(NamedTuple):
    """Of one line and one triangle."""

    line: int
    triangle: int
    #: How far along the line it is; and how far from the triangle's first side, toward its third corner.
    along: float
    toward_third: float


def cross(first: Floats, second: Floats) -> Floats:
    """`np.cross` takes three times as long on short arrays."""
    product: Floats = first[..., _NEXT] * second[..., _LAST] - first[..., _LAST] * second[..., _NEXT]
    return product


def matrix_of(orientation: Quaternion) -> Floats:
    """Rows of points times this are turned as the orientation turns them."""
    w, x, y, z = orientation[0], orientation[1], orientation[2], orientation[3]
    return np.array(
        [
            (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
            (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
            (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
        ]
    )


def crossings(starts: Floats, ends: Floats, triangles: Floats) -> list[Crossing]:
    """Every crossing, from either side, by the method of Möller and Trumbore."""
    steps = (ends - starts)[:, None]
    second = triangles[:, 1] - triangles[:, 0]
    third = triangles[:, 2] - triangles[:, 0]
    offsets = starts[:, None] - triangles[:, 0]
    across_third = cross(steps, third)
    across_second = cross(offsets, second)
    volumes = (across_third * second).sum(axis=-1)
    volumes[np.abs(volumes) < _SEAM] = np.nan  # Parallel, or of no size.
    toward_second = (offsets * across_third).sum(axis=-1) / volumes
    toward_third = (steps * across_second).sum(axis=-1) / volumes
    along = (third * across_second).sum(axis=-1) / volumes
    inside = (
        (toward_second >= -_SEAM) & (toward_third >= -_SEAM) & (toward_second + toward_third <= 1 + _SEAM)
    )
    found = np.argwhere(inside & (along >= 0) & (along <= 1)).tolist()
    return [Crossing(line, at, float(along[line, at]), float(toward_third[line, at])) for line, at in found]


def first_sweep_crossing(
    before: Floats, after: Floats, triangles: Floats
) -> tuple[float, Floats, int] | None:
    """When and where moving lines first meet a triangle, and which one. They are given before and after.

    Each line sweeps a sheet. Either its rim crosses a triangle, or a triangle's side crosses it.
    """
    count = len(before)
    starts = np.concatenate([before[:, 0], before[:, 1], after[:, 0]])
    ends = np.concatenate([after[:, 0], after[:, 1], after[:, 1]])
    met = [
        (along if line < 2 * count else 1.0, starts[line] + (ends[line] - starts[line]) * along, triangle)
        for line, triangle, along, _ in crossings(starts, ends, triangles)
    ]
    # The first side of each half of a sheet is the line itself, so the way to its third corner is time.
    sheets = np.concatenate([np.hstack([before, after[:, 1:]]), np.hstack([after, before[:, :1]])])
    starts = triangles.reshape(-1, 3)
    ends = triangles[:, _NEXT].reshape(-1, 3)
    met += [
        (time if half < count else 1 - time, starts[side] + (ends[side] - starts[side]) * along, side // 3)
        for side, half, along, time in crossings(starts, ends, sheets)
    ]
    return min(met, key=lambda each: each[0], default=None)
