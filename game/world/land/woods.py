"""Trees, and the shadows of trees and hills. A tree is a row of `Landscape.trees`."""

from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np

from components.terrain import Floats, Mask
from game.world.mesh import Mesh, joined, lathe, rgba, scattered
from game.world.weather import Weather

#: The height of the land at many places, given as x and z.
type Ground = Callable[[Floats, Floats], Floats]

_WHITE = rgba("#ffffff")
_BARK = np.array((0.95, 0.58, 0.7, 1))
#: A shadow's corners, as shares of its length and of the tree's height: a broadleaf's, and a conifer's.
_OUTLINES = np.array(
    [
        [(0, 0), (0.35, 0.33), (0.8, 0.27), (0.97, 0), (0.8, -0.27), (0.35, -0.33)],
        [(-0.1, 0), (0.1, 0.27), (0.55, 0.15), (1, 0), (0.55, -0.15), (0.1, -0.27)],
    ]
)
#: Radii and heights. A broadleaf's go by level of detail.
_FAR_CONIFER = ((0.3, 0), (0, 1))
_FAR_BROADLEAVES = {1: ((0.3, 0), (0.42, 0.5), (0, 0.95)), 2: ((0.55, 0), (0, 0.9))}
_FAN = np.array([(0, 1, 2), (0, 2, 3), (0, 3, 4), (0, 4, 5)])
_LONE_RANK = 0.18
_LONGEST_SHADOW = 2.2
_SHADOW_LIFT = 0.22
#: Metres along the way to the sun at which a hill is looked for.
_SUNWARD_STEPS = np.geomspace(25, 2500, 14)[:, None]


def woods(trees: Floats, level: int, share: float, weather: Weather) -> Mesh:
    """The fewer are drawn the larger they are, so that a wood keeps its mass."""
    kinds = ((conifer, trees[trees[:, 4] == conifer]) for conifer in (False, True))
    growth = max(share, 0.1) ** -0.2
    return joined(
        scattered(tree_model(conifer, level, weather), kind[:, :3], kind[:, 3] * growth, kind[:, 6:])
        for conifer, kind in kinds
    )


def ranked(luck: Floats, alone: Mask) -> Floats:
    """Far off, only the trees of low rank are drawn. One that stands alone is seen from furthest."""
    return np.where(alone, luck * _LONE_RANK, luck)


def tree_shadows(trees: Floats, floor: Floats, ground: Ground, weather: Weather) -> Mesh:
    """Opaque, in each tree's `floor` colour as the sky alone lights it, so that nothing need be blended."""
    east, up, south = weather.sun
    level = np.hypot(east, south)
    away = np.array((-east, -south)) / level
    length = min(level / up, _LONGEST_SHADOW)
    outline = _OUTLINES[trees[:, 4].astype(int)] * trees[:, 3, None, None]
    x, z = (
        trees[:, None, (0, 2)] + outline[..., :1] * length * away + outline[..., 1:] * (away[1], -away[0])
    ).T
    corners = np.stack([x, ground(x, z) + _SHADOW_LIFT, z]).T[:, _FAN[:, ::-1]]
    return Mesh.of(corners, np.repeat(floor * (*weather.skylight, 1), len(_FAN), axis=0))


def sunlit_share(places: Floats, ground: Ground, weather: Weather) -> Floats:
    """From 0 for a place in a hill's shadow, to 1."""
    x, y, z = (places[:, axis] + weather.sun_vector[axis] * _SUNWARD_STEPS for axis in range(3))
    return np.clip(0.5 + 9 * ((y - ground(x, z)) / _SUNWARD_STEPS).min(axis=0), 0, 1)


@lru_cache(maxsize=6)  # Every kind and level, in one weather.
def tree_model(conifer: bool, level: int, weather: Weather) -> Mesh:
    return weather.baked(tree_shape(conifer, level))


@cache
def tree_shape(conifer: bool, level: int) -> Mesh:
    """A tree of height 1, in white, so that each copy can be given its own green. Level 0 is what is hit."""
    if level:
        tree = lathe(_FAR_CONIFER if conifer else _FAR_BROADLEAVES[level], 5 - level, _WHITE)
    elif conifer:
        tree = joined(
            [lathe(((0.29, 0.08), (0, 0.72)), 5, _WHITE), lathe(((0.2, 0.45), (0, 1)), 5, _WHITE).turned(36)]
        )
    else:
        tree = lathe(((0, 0.16), (0.38, 0.4), (0.31, 0.77), (0, 0.95)), 5, _WHITE)
    colours = tree.colours.copy()
    colours[..., :3] *= 0.72 + 0.45 * tree.corners[..., 1:2]  # Less sky reaches the lower branches.
    crown = Mesh(tree.corners, colours)
    return crown if level else joined([crown, lathe(((0.06, -0.1), (0, 0.7)), 3, _BARK)])
