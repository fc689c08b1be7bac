"""The turner: a short, round fighter, with a radial engine, an elliptical wing and wheels in spats."""

from functools import lru_cache

import numpy as np

from components.liveries import NO_LIVERY, Livery
from game.world.machines.airframe import KEPT_LIVERIES, TYRE, Aircraft, Paint, body, round_body
from game.world.machines.warplanes import GLASS, LIVERY, METAL, SIDES, Design, warplane
from game.world.mesh import Mesh, joined, lathe, rod

DESIGN = Design(
    fuselage=(
        (-2.6, 0.02, -0.02, 0.02),
        (-2.72, 0.5, -0.5, 0.5),
        (-2.55, 0.67, -0.67, 0.67),
        (-1.75, 0.7, -0.7, 0.7),
        (-1.7, 0.61, -0.64, 0.6),
        (-0.4, 0.6, -0.68, 0.6),
        (0.9, 0.52, -0.6, 0.6),
        (1.9, 0.39, -0.44, 0.52),
        (2.2, 0.35, -0.39, 0.48),
        (2.5, 0.3, -0.33, 0.44),
        (3.7, 0.12, -0.12, 0.28),
        (4.25, 0.01, 0.02, 0.16),
    ),
    wing=(
        (0.3, -0.42, -1.35, 2.45, 0.36),
        (1.5, -0.42, -1.33, 2.38, 0.32),
        (2.5, -0.32, -1.27, 2.18, 0.27),
        (2.85, -0.29, -1.24, 2.08, 0.25),
        (3.2, -0.25, -1.2, 1.95, 0.23),
        (3.55, -0.22, -1.15, 1.8, 0.21),
        (4.3, -0.14, -0.98, 1.35, 0.15),
        (4.8, -0.09, -0.76, 0.8, 0.08),
        (5.0, -0.07, -0.48, 0.2, 0.005),
    ),
    tailplane=(
        (0, 0.2, 2.85, 1.25, 0.11),
        (1.05, 0.2, 3.02, 1.05, 0.09),
        (1.25, 0.2, 3.1, 0.93, 0.08),
        (1.65, 0.2, 3.35, 0.55, 0.05),
        (1.8, 0.2, 3.6, 0.12, 0.005),
    ),
    fin=(
        (0.1, 0, 2.75, 1.6, 0.13),
        (0.85, 0, 3.15, 1.22, 0.1),
        (1.02, 0, 3.25, 1.08, 0.09),
        (1.45, 0, 3.55, 0.6, 0.05),
        (1.6, 0, 3.8, 0.12, 0.005),
    ),
    propeller=(1.35, 3),
)
_CANOPY = (
    (-0.75, 0.03, 0.45, 0.58),
    (-0.35, 0.3, 0.3, 0.98),
    (-0.28, 0.31, 0.3, 1.0),
    (0.45, 0.33, 0.3, 1.06),
    (0.53, 0.33, 0.3, 1.05),
    (1.15, 0.24, 0.3, 0.84),
    (1.8, 0.03, 0.4, 0.52),
)


@lru_cache(KEPT_LIVERIES)
def turner(livery: Livery = NO_LIVERY) -> Aircraft:
    paint = Paint.of(livery.over(LIVERY))
    skin = np.tile(paint.body, (len(DESIGN.fuselage) - 1, SIDES, 1))
    skin[[0, 3]] = TYRE
    skin[1] = paint.trim
    skin[2, ::2] = paint.trim
    skin[2, 1::2] = paint.stripe
    skin[7] = paint.wings
    skin[8] = paint.trim
    _, plain, trim, stripe = paint
    frames = np.array([GLASS, paint.body, GLASS, paint.body, GLASS, paint.body])[:, None]
    extras = [
        body(_CANOPY, frames, sides=8),
        round_body(((-3.15, 0.005), (-3.0, 0.15), (-2.65, 0.24)), METAL, 8),
        joined(
            [_leg(paint), rod((1.9, -0.38, -1.85), (1.9, -0.38, -1.2), 0.045, TYRE, 4)]
        ).with_mirror_image(),
    ]
    bays = (plain, plain, paint.body, plain, stripe, plain, trim, trim)
    return warplane(DESIGN, paint, skin, bays, joined(extras))


def _leg(paint: Paint) -> Mesh:
    stations = (
        (-0.55, 0.01, -0.02, 0.02),
        (-0.35, 0.14, -0.2, 0.22),
        (0.1, 0.16, -0.2, 0.26),
        (0.8, 0.01, 0, 0.06),
    )
    tyre = lathe(((0, -0.09), (0.3, 0), (0, 0.09)), 8, TYRE).turned(90, "z").faceted().moved(y=-0.12)
    foot = joined([body(stations, paint.body, 6), tyre]).moved(1.45, -1.3, -1.0)
    return joined([rod((1.4, -0.45, -0.85), (1.45, -1.2, -1.0), 0.11, paint.body, 5), foot])
