"""Houses, churches, barns and boats."""

from functools import cache

import numpy as np

from components.terrain import Floats, HeightField
from game.world.mesh import Mesh, block, fan, joined, lathe, rgba, sheet, window_pane
from game.world.props.prop import Prop

_WALLS = ("#f6efe0", "#f3dfb8", "#ffffff", "#ecd0b8")
_ROOFS = ("#c8502f", "#b3452c", "#d9703c", "#5d6673")
_PANE = window_pane("#33465c")
#: Walls start this far below the ground, so that a house on a slope does not float.
_FOOTING = 3


def house(width: float, depth: float, eaves: float, wall: Floats, roof: Floats) -> Mesh:
    x = width / 2
    z = depth / 2
    ridge = eaves + width * 0.42
    slope = sheet(
        [[(-0.0, ridge + 0.1, end), (x + 0.7, eaves - 0.5, end)] for end in (-z - 0.6, z + 0.6)], roof
    )
    gable = fan([(-x, eaves, z), (x, eaves, z), (0, ridge, z)], wall)
    panes = [
        fan(
            [(x + 0.15, y, along + side) for y, side in ((1.6, 0.7), (1.6, -0.7), (3.3, -0.7), (3.3, 0.7))],
            _PANE,
        )
        for along in (-z / 2, z / 2)
    ]
    half = joined([slope, gable, *panes])
    return joined([block(width, eaves + _FOOTING, depth, wall).moved(y=-_FOOTING), half, half.turned(180)])


@cache
def church() -> Mesh:
    stone = rgba("#f4eee2")
    slate = rgba("#4f5b6b")
    tower = joined([block(7, 20, 7, stone).moved(y=-_FOOTING), lathe(((5.6, 17), (0, 30)), 4, slate)])
    return joined([house(11, 22, 8, stone, rgba(_ROOFS[1])), tower.moved(z=13)])


def sailing_boat() -> Mesh:
    hull = lathe(((0.7, -0.2), (1, 0.9), (0, 0.9)), 6, rgba("#b5482f")).scaled(1.6, 1, 4.5)
    main = fan([(0, 1.4, -0.5), (0.9, 1.6, 4), (0, 10.5, -0.5)], rgba("#ffffff") * (1.25, 1.2, 1.1, 1))
    jib = fan([(0, 1.2, -4.3), (0.7, 1.4, -0.7), (0, 9, -0.7)], rgba("#ffd25e"))
    return joined([hull, main.two_sided(), jib.two_sided()])


@cache
def _cottages() -> list[Mesh]:
    return [house(9, 13, 5, rgba(wall), rgba(roof)) for wall, roof in zip(_WALLS, _ROOFS, strict=True)]


def village(field: HeightField, x: float, z: float, generator: np.random.Generator) -> list[Prop]:
    """Houses along two crossing lanes, round a church."""
    parts = [Prop("church", church().turned(25).moved(x, field.land_at(x, z), z))]
    bearing = generator.uniform(0, 90)
    kinds = _cottages()
    for lane in range(4):
        angle = np.radians(bearing + lane * 90)
        for along in range(36, int(generator.uniform(80, 135)), 22):
            for side in (-14, 14):
                at_x = x + np.cos(angle) * along + np.sin(angle) * side
                at_z = z - np.sin(angle) * along + np.cos(angle) * side
                ground = field.land_at(at_x, at_z)
                if ground > field.water_level + 1.5 and generator.random() < 0.85:
                    facing = bearing + 90 * generator.integers(2) + generator.uniform(-9, 9)
                    cottage = kinds[generator.integers(len(kinds))]
                    parts.append(Prop("house", cottage.turned(facing).moved(at_x, ground, at_z)))
    return parts
