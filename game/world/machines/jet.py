"""The enemy jet. It is kept to few triangles, as shells are tested against these very ones."""

from functools import cache

import numpy as np

from game.world.machines.airframe import body, wing
from game.world.mesh import Mesh, joined, rgba

_DARK, _GREY, _RED, _GLASS = (rgba(code) for code in ("#2c333d", "#4b5563", "#c8372d", "#d9a441"))
_FUSELAGE = (
    (-13, 0.02, -0.3, -0.26),
    (-10.5, 0.85, -0.95, 0.6),
    (-6, 1.35, -1.35, 1.25),
    (-3, 2.2, -1.5, 1.4),
    (6, 2.1, -1.4, 1.3),
    (11, 1.45, -0.95, 0.95),
    (11.1, 0.02, -0.02, 0.02),
)
_CANOPY = ((-9.8, 0.02, 0.5, 0.6), (-8, 0.65, 0.3, 1.75), (-6, 0.65, 0.6, 2), (-2.5, 0.02, 1.2, 1.4))


@cache
def jet() -> Mesh:
    main = wing(
        [(1.5, 0, -4.5, 11, 0.8), (7.6, -0.3, 2.6, 3.9, 0.35), (9.4, -0.4, 4.8, 2, 0.02)],
        np.array([_DARK, _RED])[:, None],
    )
    tail = wing([(1, 0.1, 7, 4.2, 0.3), (4.8, 0, 10.6, 1.5, 0.02)], _DARK)
    fin = wing(
        [(1, 0, 4.5, 6, 0.4), (4.2, 0, 8.6, 2.8, 0.25), (5.6, 0, 10.4, 1.5, 0.02)],
        np.array([_GREY, _RED])[:, None],
    )
    skin = np.array([_DARK, _GREY, _GREY, _GREY, _DARK, rgba("#ff9a3c")])[:, None]
    return joined(
        [
            body(_FUSELAGE, skin, 8),
            body(_CANOPY, _GLASS, 6),
            joined([main, tail]).with_mirror_image(),
            fin.turned(90, "z"),
        ]
    )
