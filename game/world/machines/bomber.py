"""The bomber, with three engines and a turret; and the balloon that is moored to watch for it."""

from functools import lru_cache

import numpy as np

from components.liveries import NO_LIVERY, Livery
from game.world.machines.airframe import KEPT_LIVERIES, TYRE, Aircraft, Paint, body, round_body, wing
from game.world.machines.warplanes import GLASS, LIVERY, SIDES, Design, warplane
from game.world.mesh import Mesh, block, joined, lathe, rgba, rod

DESIGN = Design(
    fuselage=(
        (-6.0, 0.02, -0.02, 0.02),
        (-6.1, 0.55, -0.55, 0.55),
        (-5.8, 0.75, -0.75, 0.75),
        (-4.9, 0.8, -0.9, 0.8),
        (-2.5, 1.05, -1.2, 1.05),
        (1.0, 1.05, -1.15, 1.05),
        (3.4, 0.8, -0.8, 0.9),
        (4.2, 0.7, -0.68, 0.82),
        (5.0, 0.58, -0.52, 0.74),
        (8.0, 0.2, -0.05, 0.5),
        (8.8, 0.01, 0.2, 0.35),
    ),
    wing=(
        (0.6, -0.6, -2.7, 4.6, 0.75),
        (3.4, -0.5, -2.4, 4.0, 0.62),
        (5.6, -0.33, -2.1, 3.3, 0.48),
        (6.3, -0.28, -2.0, 3.1, 0.44),
        (7.0, -0.22, -1.9, 2.85, 0.4),
        (8.4, -0.11, -1.7, 2.35, 0.3),
        (9.6, -0.02, -1.45, 1.7, 0.18),
        (10.0, 0.02, -0.9, 0.6, 0.005),
    ),
    tailplane=(
        (0, 0.45, 6.1, 2.3, 0.2),
        (2.0, 0.45, 6.6, 1.7, 0.15),
        (2.4, 0.45, 6.7, 1.55, 0.14),
        (3.3, 0.45, 7.05, 1.05, 0.08),
        (3.5, 0.45, 7.4, 0.4, 0.005),
    ),
    fin=(
        (0.3, 0, 5.4, 3.4, 0.24),
        (1.8, 0, 6.6, 2.2, 0.18),
        (2.15, 0, 6.8, 1.95, 0.16),
        (3.1, 0, 7.4, 1.1, 0.08),
        (3.3, 0, 7.8, 0.4, 0.005),
    ),
    propeller=(1.6, 3),
)
TURRET = (0, 1.5, 2.2)
_CABIN = ((-4.4, 0.05, 0.6, 0.85), (-3.6, 0.66, 0.4, 1.55), (-2.5, 0.72, 0.4, 1.62), (0.6, 0.3, 0.6, 1.08))
_NACELLE = ((-4.0, 0.02), (-4.1, 0.5), (-3.8, 0.7), (-3.0, 0.72), (-1.5, 0.6), (1.2, 0.02))
_ENVELOPE = ((-13, 0.02), (-12, 2.4), (-9.5, 4.3), (-5, 5.2), (-3, 5.2), (2, 4.6), (8, 2.8), (13, 0.02))


@lru_cache(KEPT_LIVERIES)
def bomber(livery: Livery = NO_LIVERY) -> Aircraft:
    paint = Paint.of(livery.over(LIVERY))
    _, plain, trim, stripe = paint
    skin = np.tile(paint.body, (len(DESIGN.fuselage) - 1, SIDES, 1))
    skin[0] = TYRE
    skin[1:3] = trim
    skin[6] = stripe
    skin[7] = trim
    nacelle = round_body(_NACELLE, np.array([TYRE, trim, trim, paint.body, paint.body])[:, None], 8)
    dome = lathe(((0.6, -0.6), (0.55, -0.15), (0.3, 0.12), (0, 0.2)), 8, GLASS).faceted()
    extras = [
        body(_CABIN, np.array([GLASS, GLASS, paint.body])[:, None], sides=8),
        nacelle.moved(3.4, -0.55).with_mirror_image(),
        joined([dome, rod((0, -0.1, 0.3), (0, 0.25, 1.7), 0.06, TYRE, 4)]).moved(*TURRET),
    ]
    return warplane(
        DESIGN, paint, skin, (plain, plain, stripe, paint.body, plain, trim, trim), joined(extras)
    )


def moored_balloon(livery: Livery) -> Mesh:
    """About the middle of its envelope, and without its cable."""
    paint = Paint.of(livery.over(LIVERY))
    cloth = rgba("#d9d2bf")
    bands = np.array([paint.body, cloth, cloth, paint.body, cloth, cloth, paint.body])[:, None]
    fin = wing([(1.5, 0, 5, 7.5, 1.6), (5.4, 0, 8, 5.2, 1.4), (6.3, 0, 10, 2, 0.02)], paint.body)
    ropes = [rod((0, -4.6, z), (0, -9, -3), 0.07, TYRE, 3) for z in (-8, 2)]
    return joined(
        [
            round_body(_ENVELOPE, bands, 12),
            *(fin.turned(degrees, "z") for degrees in (30, 150, 270)),
            *ropes,
            block(1.6, 1.4, 1.6, rgba("#9a6b35")).faceted().moved(0, -10.2, -3),
        ]
    )
