"""Where a straight step first meets a hull, and where to aim for something that moves."""

import math

import numpy as np

from components.combat import Hull, Weapon
from components.space import GRAVITY, UP, Vector
from components.terrain import Floats

_NEXT, _LAST = np.array((1, 2, 0)), np.array((2, 0, 1))


def hull_of(triangles: Floats) -> Hull:
    return Hull(np.asarray(triangles, float), float(np.linalg.norm(triangles, axis=-1).max()))


def hull_contact(hull: Hull, start: Vector, end: Vector) -> float | None:
    """The share of a step, given in the hull's frame, at which it first crosses a triangle."""
    corner, second, third = hull.triangles.transpose(1, 2, 0)
    first_side, second_side = second - corner, third - corner
    step, offset = np.array(tuple(end - start)), np.array(tuple(start))[:, None] - corner
    # Cramer's rule for: start + share * step = corner + u * first_side + v * second_side.
    normals, turned = _cross(first_side, second_side), _cross(offset, step[:, None])
    with np.errstate(divide="ignore", invalid="ignore"):
        scale = -1 / (step @ normals)
        share = (offset * normals).sum(axis=0) * scale
        u, v = (second_side * turned).sum(axis=0) * scale, -(first_side * turned).sum(axis=0) * scale
        crossings = share[(u >= 0) & (v >= 0) & (u + v <= 1) & (share >= 0) & (share <= 1)]
    return float(crossings.min()) if len(crossings) else None


def _cross(a: Floats, b: Floats) -> Floats:
    """Of vectors in columns. `np.cross` spends longer on its arguments than this does on the sums."""
    return a.take(_NEXT, 0) * b.take(_LAST, 0) - a.take(_LAST, 0) * b.take(_NEXT, 0)


def lead(weapon: Weapon, offset: Vector, motion: Vector) -> Vector:
    """The offset to aim at, for a target now at `offset` and moving steadily. It allows for drag and drop."""
    aim, slowing = offset, weapon.drag * weapon.muzzle_speed
    for _ in range(5):
        seconds, drop_share = aim.length() / weapon.muzzle_speed, 1.0
        if slowing and seconds > 0.01:  # The flat-fire solution for drag that goes with speed squared.
            loss = math.expm1(min(slowing * seconds, 5))
            seconds, drop_share = loss / slowing, 0.5 + 1 / loss - math.log1p(loss) / loss**2
        seconds = min(seconds, weapon.seconds)
        aim = offset + motion * seconds + UP * (GRAVITY * weapon.fall * drop_share * seconds**2 / 2)
    return aim
