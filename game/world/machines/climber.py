"""The climber: a long, slim fighter, with a pointed nose, a bubble canopy and a clipped wing."""

from functools import lru_cache

import numpy as np

from components.liveries import NO_LIVERY, Livery
from game.world.machines.airframe import KEPT_LIVERIES, TYRE, Aircraft, Paint, body, round_body
from game.world.machines.warplanes import GLASS, LIVERY, SIDES, Design, warplane
from game.world.mesh import joined, rod

DESIGN = Design(
    fuselage=(
        (-3.6, 0.02, -0.02, 0.02),
        (-3.58, 0.33, -0.34, 0.32),
        (-3.0, 0.43, -0.54, 0.42),
        (-2.5, 0.46, -0.6, 0.46),
        (-1.0, 0.48, -0.66, 0.53),
        (0.4, 0.47, -0.66, 0.55),
        (1.6, 0.39, -0.55, 0.5),
        (2.2, 0.33, -0.46, 0.45),
        (2.5, 0.3, -0.41, 0.43),
        (2.8, 0.26, -0.36, 0.4),
        (4.2, 0.1, -0.12, 0.3),
        (4.8, 0.01, 0.02, 0.2),
    ),
    wing=(
        (0.3, -0.46, -1.75, 2.75, 0.36),
        (1.1, -0.4, -1.35, 2.28, 0.3),
        (2.1, -0.32, -1.2, 1.98, 0.25),
        (2.45, -0.29, -1.15, 1.88, 0.23),
        (2.8, -0.26, -1.1, 1.77, 0.21),
        (3.15, -0.23, -1.05, 1.67, 0.2),
        (4.0, -0.16, -0.92, 1.4, 0.15),
        (4.52, -0.12, -0.84, 1.22, 0.11),
        (4.6, -0.11, -0.6, 0.9, 0.005),
    ),
    tailplane=(
        (0, 0.28, 3.35, 1.25, 0.11),
        (1.1, 0.28, 3.62, 0.92, 0.09),
        (1.3, 0.28, 3.67, 0.86, 0.08),
        (1.85, 0.28, 3.8, 0.68, 0.05),
        (1.92, 0.28, 3.95, 0.45, 0.005),
    ),
    fin=(
        (0.1, 0, 2.7, 2.2, 0.13),
        (0.8, 0, 3.65, 1.27, 0.1),
        (1.0, 0, 3.76, 1.13, 0.09),
        (1.72, 0, 4.1, 0.65, 0.05),
        (1.8, 0, 4.25, 0.42, 0.005),
    ),
    propeller=(1.55, 4),
)
_CANOPY = (
    (-0.85, 0.03, 0.4, 0.53),
    (-0.35, 0.29, 0.3, 0.93),
    (-0.28, 0.3, 0.3, 0.96),
    (0.3, 0.34, 0.3, 1.05),
    (0.95, 0.28, 0.3, 0.88),
    (1.6, 0.03, 0.4, 0.52),
)
_SCOOP = (
    (-0.1, 0.02, -0.8, -0.75),
    (-0.08, 0.3, -1.0, -0.62),
    (0.9, 0.33, -1.04, -0.4),
    (2.3, 0.1, -0.5, -0.3),
)


@lru_cache(KEPT_LIVERIES)
def climber(livery: Livery = NO_LIVERY) -> Aircraft:
    paint = Paint.of(livery.over(LIVERY))
    _, plain, trim, stripe = paint
    skin = np.tile(paint.body, (len(DESIGN.fuselage) - 1, SIDES, 1))
    skin[2:4, [0, -1]] = stripe
    skin[3:, 4:-4] = plain
    skin[:2] = trim
    skin[7] = plain
    skin[8] = stripe
    exhausts = [rod((0.4, 0.14, z), (0.56, 0.12, z + 0.2), 0.05, TYRE, 3) for z in (-2.8, -2.5, -2.2, -1.9)]
    extras = [
        body(_CANOPY, np.array([GLASS, paint.body, GLASS, GLASS, GLASS])[:, None], sides=8),
        body(_SCOOP, np.array([TYRE, plain, plain])[:, None], sides=6),
        round_body(((-4.35, 0.005), (-4.15, 0.16), (-3.9, 0.27), (-3.58, 0.33)), trim, 8),
        joined([*exhausts, rod((1.9, -0.34, -1.85), (1.9, -0.34, -1.1), 0.045, TYRE, 4)]).with_mirror_image(),
    ]
    bays = (plain, plain, stripe, plain, stripe, plain, trim, trim)
    return warplane(DESIGN, paint, skin, bays, joined(extras))
