"""Real flight's glider: a slender pod with a long canopy, 15 m of wing, and a T-tail."""

from functools import lru_cache

import numpy as np

from components.liveries import NO_LIVERY, Livery
from game.world.machines.airframe import (
    KEPT_LIVERIES,
    Aircraft,
    Paint,
    body,
    hinged,
    outline_shadow,
    split_trailing_edge,
    wheel,
    wing,
)
from game.world.mesh import Mesh, joined, rgba

LIVERY = Livery(body="#f7f7f4", wings="#f7f7f4", trim="#ff5a1f", stripe="#1f6fe0")
_GLASS = rgba("#24496f")
_SIDES = 16
_FUSELAGE = (
    (-2.5, 0.01, -0.12, -0.1),
    (-2.35, 0.13, -0.24, 0.0),
    (-1.95, 0.25, -0.37, 0.14),  # The canopy begins.
    (-1.4, 0.31, -0.44, 0.38),
    (-0.85, 0.32, -0.45, 0.49),
    (-0.4, 0.31, -0.43, 0.48),  # It ends.
    (0.4, 0.26, -0.33, 0.38),
    (1.3, 0.15, -0.13, 0.25),
    (3.7, 0.07, 0.0, 0.18),
    (4.3, 0.01, 0.06, 0.14),
)
_WING = (
    (0, 0.26, -0.35, 1.05, 0.17),
    (4.1, 0.45, -0.3, 0.88, 0.12),
    (6.3, 0.6, -0.18, 0.6, 0.08),
    (6.5, 0.62, -0.16, 0.57, 0.07),
    (7.35, 0.7, -0.06, 0.42, 0.05),
    (7.5, 1.1, 0.22, 0.2, 0.005),
)
_TAIL_TOP = 1.42


@lru_cache(KEPT_LIVERIES)
def glider(livery: Livery = NO_LIVERY) -> Aircraft:
    paint = Paint.of(livery.over(LIVERY))
    bays = np.array([paint.wings, paint.wings, paint.stripe, paint.trim, paint.trim])[:, None]
    fixed, aileron = split_trailing_edge(wing(_WING, bays), slice(1, 2))
    tail = [
        (0, _TAIL_TOP, 3.72, 0.58, 0.07),
        (1.2, _TAIL_TOP, 3.9, 0.36, 0.04),
        (1.3, _TAIL_TOP, 4, 0.2, 0.005),
    ]
    tailplane, elevator = split_trailing_edge(
        wing(tail, np.array([paint.wings, paint.trim])[:, None]), slice(0, 1)
    )
    upright = [(0.1, 0, 3.3, 1.05, 0.11), (0.8, 0, 3.54, 0.8, 0.09), (_TAIL_TOP, 0, 3.74, 0.56, 0.07)]
    fin, rudder = split_trailing_edge(wing(upright, np.array([paint.body, paint.trim])[:, None]), slice(0, 2))
    parts = [
        _fuselage(paint),
        joined([fixed, tailplane]).with_mirror_image(),
        fin.turned(90, "z"),
        wheel(0.2, 0.07, paint.body).moved(0, -0.42, 0.1),
    ]
    surfaces = (
        hinged(aileron, (5.2, 0.52, 0.29), "x", (0, 0, 0.3)),
        hinged(aileron.scaled(-1, 1, 1), (-5.2, 0.52, 0.29), "x", (0, 0, -0.3)),
        hinged(elevator.with_mirror_image(), (0, _TAIL_TOP, 4.15), "x", (-0.7, 0, 0)),
        hinged(rudder.turned(90, "z"), (0, 0.8, 4.1), "y", (0, -0.6, 0)),
    )
    shadow = outline_shadow(
        ((0.05, -2.5), (0.31, -1.5), (0.31, -0.35)),
        ((4.1, -0.35), (7.5, -0.05), (7.5, 0.36), (4.1, 0.7)),
        ((0.22, 0.7), (0.07, 3.75)),
        ((0.07, 3.75), (1.3, 3.95), (1.3, 4.25), (0.05, 4.3)),
    )
    no_propeller = fixed.only(np.zeros(len(fixed.corners), bool))
    return Aircraft(joined(parts), no_propeller, -2.5, shadow, (0, 0.62), surfaces)


def _fuselage(paint: Paint) -> Mesh:
    half = np.tile(paint.body, (len(_FUSELAGE) - 1, _SIDES // 2, 1))
    half[1:, 4] = paint.stripe
    half[0] = paint.trim
    half[2:5, :3] = _GLASS
    return body(_FUSELAGE, np.concatenate([half, half[:, ::-1]], axis=1), _SIDES, roundness=1)
