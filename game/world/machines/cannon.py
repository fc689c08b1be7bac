"""The twin cannon, modelled about the gunner's eye, and its pit."""

import numpy as np

from game.world.machines.airframe import round_body
from game.world.mesh import Mesh, block, joined, lathe, rgba, rod

MUZZLES = ((-0.36, -0.5, -3.6), (0.36, -0.5, -3.6))
EYE_HEIGHT = 2.4
_STEEL, _OLIVE, _BRASS, _SACKING = (rgba(code) for code in ("#3a4048", "#5c6b3c", "#d8a93c", "#c4ae7e"))


def barrel() -> Mesh:
    """Along the z axis, with its mouth where a muzzle's z is."""
    profile = ((-3.6, 0.02), (-3.6, 0.075), (-3.3, 0.05), (-3.28, 0.04), (-2.1, 0.05), (-2.08, 0.075))
    ribs = [(-2.05 + 0.045 * turn, 0.088 if turn % 2 else 0.066) for turn in range(20)]
    return round_body((*profile, *ribs, (-1.1, 0.085), (-0.2, 0.085)), _STEEL)


def cradle() -> Mesh:
    x, y, _ = MUZZLES[1]
    rounds = [
        rod((x + 0.13 + 0.035 * n, y + 0.09, -0.86), (x + 0.13 + 0.035 * n, y + 0.09, -1.08), 0.015, _BRASS)
        for n in range(7)
    ]
    boxes = [
        block(0.22, 0.2, 0.95, _OLIVE).moved(x, y - 0.1, -0.68),
        block(0.34, 0.24, 0.3, _OLIVE).moved(x + 0.26, y - 0.17, -0.96),
    ]
    boxes += [
        block(0.1, 0.03, 0.5, _STEEL).moved(x, y + 0.1, -0.85),
        block(0.24, 0.22, 0.05, _STEEL).moved(x, y - 0.105, -1.15),
    ]
    side = joined(
        [joined(boxes).faceted(), *rounds, rod((0, y - 0.05, -1.13), (x, y - 0.05, -1.13), 0.04, _OLIVE)]
    )
    return side.with_mirror_image()


def pit() -> Mesh:
    """A ring of sandbags on trodden earth."""
    bag = lathe(((0.75, 0), (1, 0.12), (0.8, 0.26), (0, 0.29)), 6, _SACKING).scaled(0.5, 1, 0.3)
    bags = []
    for layer, number in np.ndindex(5, 32):
        shade = 0.9 + 0.05 * ((number * 7 + layer * 3) % 4)
        placed = bag.moved(0, 0.25 * layer, -4.7).turned((number + layer % 2 / 2) * 360 / 32)
        bags.append(Mesh(placed.corners, placed.colours * (shade, shade, shade, 1)))
    return joined([lathe(((5.6, -0.3), (5.2, 0.05), (0, 0.05)), 16, rgba("#8a7350")), *bags])


def towed_cannon() -> Mesh:
    """The same gun on a pedestal, to stand on the airfield."""
    gun = (
        joined([cradle(), *(barrel().moved(x, y) for x, y, _ in MUZZLES)])
        .moved(0, 0.42, 0.8)
        .scaled(1.5, 1.5, 1.5)
    )
    legs = [block(0.3, 0.22, 4.2, _OLIVE).turned(angle) for angle in (45, 135)]
    pedestal = joined(
        [lathe(((1.1, 0.2), (1.1, 0.4), (0.55, 0.5), (0.45, 1.4), (0, 1.4)), 10, _OLIVE), *legs]
    )
    return joined([gun.turned(28, "x").moved(y=1.55), pedestal.faceted()])
