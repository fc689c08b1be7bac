"""Where a straight step first meets a hull, and where to aim for something that moves."""

import math

import numpy as np

from components.combat import Hull, Weapon
from components.space import GRAVITY, UP, Vector
from components.terrain import Floats


def hull_of(triangles: Floats) -> Hull:
    return Hull(np.asarray(triangles, float), float(np.linalg.norm(triangles, axis=-1).max()))


def hull_contact(hull: Hull, start: Vector, end: Vector) -> float | None:
    """The share of a step, given in the hull's frame, at which it first crosses a triangle."""
    corner, step = hull.triangles[:, 0], np.array(tuple(end - start))
    first, second, offset = (
        hull.triangles[:, 1] - corner,
        hull.triangles[:, 2] - corner,
        tuple(start) - corner,
    )
    # Cramer's rule for: start + share * step = corner + u * first + v * second.
    normals, turned = np.cross(first, second), np.cross(offset, step)
    with np.errstate(divide="ignore", invalid="ignore"):
        scale = -1 / (normals @ step)
        share = (offset * normals).sum(axis=1) * scale
        u, v = (second * turned).sum(axis=1) * scale, -(first * turned).sum(axis=1) * scale
        crossings = share[(u >= 0) & (v >= 0) & (u + v <= 1) & (share >= 0) & (share <= 1)]
    return float(crossings.min()) if len(crossings) else None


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
