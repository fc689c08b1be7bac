"""The lights of villages over ground from a file, where they are too far off for their houses to be built."""

import numpy as np

from components.obstacles import Area
from game.world.land.tiles import Tile, villages_near
from game.world.lights import WARM, Light

#: In metres. A wider tile has too many villages to look for, and its facets would bury them.
_WIDEST_TILE = 9000
_LIGHTS = 14
_SPREAD = 55
#: A coarse tile's ground may lie above the true ground, by up to about this share of its width.
_LIFT = 0.004


def distant_village_lights(tile: Tile) -> list[Light]:
    """Measured from the tile's corner, as its mesh is."""
    west, north = tile.corner
    width, depth = tile.size
    if width > _WIDEST_TILE:
        return []
    lights = []
    for x, z in villages_near(tile.region, Area(west, north, west + width, north + depth)):
        if 0 <= x - west < width and 0 <= z - north < depth:
            spots = np.random.default_rng(int(abs(x))).normal((x, z), _SPREAD, (_LIGHTS, 2))
            for east, south in spots.tolist():
                height = tile.region.field.land_at(east, south) + width * _LIFT
                lights.append(Light((east - west, height, south - north), WARM, 3))
    return lights
