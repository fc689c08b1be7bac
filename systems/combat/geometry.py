"""Where a straight step first meets a hull, and where to aim for something that moves."""

import math

import numpy as np

from components.combat import Hull, Weapon
from components.space import GRAVITY, UP, Vector
from components.terrain import Floats

#: A step along the seam of two triangles must meet one of them.
_SEAM = 1e-9


def hull_of(triangles: Floats) -> Hull:
    corner, second, third = np.asarray(triangles, float).transpose(1, 0, 2)
    normals = np.cross(second - corner, third - corner)
    has_area = (normals * normals).sum(axis=1) > _SEAM
    inverses = np.linalg.inv(np.stack([second - corner, third - corner, normals], axis=-1)[has_area])
    frames = np.concatenate([inverses, -inverses @ corner[has_area, :, None]], axis=-1)
    return Hull(frames.transpose(1, 0, 2).copy(), float(np.linalg.norm(triangles, axis=-1).max()))


def hull_contact(hull: Hull, start: Vector, end: Vector) -> float | None:
    """The share of a step, given in the hull's frame, at which it first crosses a triangle."""
    before = hull.frames @ (*start, 1)
    after = hull.frames @ (*end, 1)
    crossed = ((before[2] * after[2] <= 0) & (before[2] != after[2])).nonzero()[0]
    before = before[:, crossed]
    after = after[:, crossed]
    shares = before[2] / (before[2] - after[2])
    along, across, _ = before + (after - before) * shares
    shares = shares[(along >= -_SEAM) & (across >= -_SEAM) & (along + across <= 1 + _SEAM)]
    return float(shares.min()) if len(shares) else None


def lead(weapon: Weapon, offset: Vector, motion: Vector) -> Vector:
    """The offset to aim at, for a target now at `offset` and moving steadily. It allows for drag and drop."""
    aim = offset
    slowing = weapon.drag * weapon.muzzle_speed
    for _ in range(5):
        seconds = aim.length() / weapon.muzzle_speed
        drop_share = 1.0
        if slowing and seconds > 0.01:  # The flat-fire solution for drag that goes with speed squared.
            loss = math.expm1(min(slowing * seconds, 5))
            seconds = loss / slowing
            drop_share = 0.5 + 1 / loss - math.log1p(loss) / loss**2
        seconds = min(seconds, weapon.seconds)
        aim = offset + motion * seconds + UP * (GRAVITY * weapon.fall * drop_share * seconds**2 / 2)
    return aim
