"""The gun's pit, and the camp on the slopes around it, by which a gunner knows which way is which."""

import numpy as np

from components.space import Vector, heading_vector
from components.terrain import HeightField
from game.scenery.land import palette
from game.scenery.machines.cannon import pit
from game.scenery.machines.units import unit_model
from game.scenery.mesh import Mesh, block, fan, joined, lathe, rgba, rod

_CANVAS, _CRATE, _FLAG = rgba("#8d9460"), rgba("#b98a4c"), rgba("#2f7fd6")
#: Each thing's compass bearing from the gun, and its distance in metres.
_TENTS = ((-38, 46), (-27, 55), (-48, 57), (128, 40), (141, 48))
_CRATES = ((-24, 12), (-29, 12.6), (33, 15), (100, 11), (205, 12), (211, 12.5))
_LORRIES = ((36, 52), (235, 44))
_FLAGPOLE = (-17, 38)
_BUSHES = 70


def emplacement(site: Vector, hills: HeightField | None) -> Mesh:
    """Unlit, and measured from the site. A summit from a file has a mound, and no room for a camp."""
    if hills is None:
        return joined([pit(), lathe(((40, -24), (9, -0.05), (0, -0.05)), 14, palette.ROCK)])

    def placed(model: Mesh, bearing: float, distance: float) -> Mesh:
        spot = heading_vector(-bearing) * distance
        ground = hills.land_at(site.x + spot.x, site.z + spot.z) - site.y
        return model.turned(bearing * 7).moved(spot.x, ground, spot.z)

    tent = lathe(((2.6, -0.6), (2.5, 1.3), (0, 3.6)), 6, _CANVAS)
    flag = fan([(0, 7, 0), (2.2, 6.4, 0), (0, 5.7, 0)], _FLAG).two_sided()
    generator, bush = (
        np.random.default_rng(0),
        lathe(((1, -0.3), (0.85, 0.5), (0, 0.85)), 5, palette.LEAVES[2]),
    )
    bushes = zip(*generator.uniform((0, 24, 0.6), (360, 150, 1.7), (_BUSHES, 3)).T, strict=True)
    return joined(
        [
            pit(),
            *(placed(tent, *at) for at in _TENTS),
            *(placed(block(1.1, 0.8, 0.7, _CRATE).moved(y=-0.1), *at) for at in _CRATES),
            *(placed(unit_model("convoy").scaled(0.7, 0.7, 0.7), *at) for at in _LORRIES),
            placed(
                joined([rod((0, -1, 0), (0, 7.1, 0), 0.07, palette.SNOW, 4), flag]).turned(119), *_FLAGPOLE
            ),
            *(placed(bush.scaled(size, size, size), bearing, distance) for bearing, distance, size in bushes),
        ]
    )
