"""The island's hidden things: where the seed puts each, and its model."""

import math
from typing import NamedTuple

import numpy as np

from components.space import Triple
from components.terrain import Floats, HeightField
from game.features.island import plan
from game.world.lights import RED, WARM, Light
from game.world.machines.airframe import body
from game.world.mesh import Mesh, block, fan, joined, lathe, rgba, rod, sheet
from game.world.props.prop import Prop

_STONE = rgba("#b9b4aa")
_TIMBER = rgba("#6b4a32")
_PLANKS = rgba("#b98a52")
_RED = rgba("#d8452f")
_SAILCLOTH = rgba("#e8dcc0")
#: The bridge crosses the gorge here, from north to south, high over the canyon's rings.
_BRIDGE = (430.0, -230.0)
_BRIDGE_HEIGHT = 72
BRIDGE_SAG = 9
#: The stones stand on the flattest ground within some metres of this place.
_MOOR = (-720, -520)
_MOOR_REACH = 200
_STONES_RADIUS = 15
#: The ship lies on this bearing from the middle of the island, in water so deep.
_WRECK_BEARING = math.radians(52)
_WRECK_DEPTH = 3.5


class Landmarks(NamedTuple):
    summit: Triple
    stones: Triple
    wreck: Triple
    #: Its two ends.
    bridge: tuple[Triple, Triple]


def landmarks_on(field: HeightField) -> Landmarks:
    row, column = np.unravel_index(field.heights.argmax(), field.heights.shape)
    x, z = (float(at * field.cell - field.half_width) for at in (column, row))
    return Landmarks((x, field.highest, z), _moor(field), _shallows(field), (_rim(field, -1), _rim(field, 1)))


def landmark_props(field: HeightField) -> list[Prop]:
    places = landmarks_on(field)
    return [
        Prop("cairn", _cairn().moved(*places.summit)),
        Prop("stones", _stones(field, places.stones)),
        Prop("shipwreck", _ship().moved(*places.wreck)),
        Prop("bridge", _bridge(*places.bridge)),
    ]


def landmark_lights(field: HeightField) -> list[Light]:
    """For the two that stand in a pilot's way, and would not be seen in time at night."""
    places = landmarks_on(field)
    x, y, z = places.summit
    beacon = Light((x, y + 16.6, z), RED, 3, period=2)
    return [
        beacon,
        *(Light((x, y + 3.5, z), WARM, 1.6) for x, y, z in _walkway(*places.bridge)[::2].tolist()),
    ]


def _moor(field: HeightField) -> Triple:
    x, z = _MOOR
    heights, xs, zs = field.patch(x - _MOOR_REACH, z - _MOOR_REACH, x + _MOOR_REACH, z + _MOOR_REACH)
    roughness = np.ptp(np.lib.stride_tricks.sliding_window_view(heights, (3, 3)), axis=(2, 3))
    row, column = (int(at) + 1 for at in np.unravel_index(roughness.argmin(), roughness.shape))
    return float(xs[column]), float(heights[row, column]), float(zs[row])


def _shallows(field: HeightField) -> Triple:
    distances = np.arange(plan.WIDTH / 2 - 200, 0, -4)
    xs = distances * math.sin(_WRECK_BEARING)
    zs = distances * -math.cos(_WRECK_BEARING)
    at = (field.land_under(xs, zs) > -_WRECK_DEPTH).argmax()
    return float(xs[at]), field.water_level, float(zs[at])


def _rim(field: HeightField, way: int) -> Triple:
    x, middle = _BRIDGE
    zs = middle + way * np.arange(0, 200, 0.5)
    heights = field.land_under(np.full_like(zs, x), zs)
    at = (heights >= min(_BRIDGE_HEIGHT, heights.max())).argmax()
    return x, float(heights[at]), float(zs[at])


def _cairn() -> Mesh:
    heap = lathe(((5, -4), (3.6, 0.5), (2.6, 2.6), (1.5, 3.4), (1.1, 5), (0, 5.6)), 7, _STONE)
    flag = sheet([[(x, y, 0.6 * math.sin(x)) for x in range(8)] for y in (12, 16)], _RED).two_sided()
    return joined([heap, rod((0, 5, 0), (0, 16.3, 0), 0.16, _SAILCLOTH, 4), flag])


def _stones(field: HeightField, centre: Triple) -> Mesh:
    """Pairs of uprights, each pair under a lintel but for one."""
    upright = lathe(((1.5, -3), (1.45, 2), (1.1, 7), (0, 7)), 5, _STONE).scaled(1, 1, 0.7)
    pair = joined([upright.moved(x=-2.1), upright.turned(160).moved(x=2.1)])
    lintel = lathe(((0, 0), (0.71, 0), (0.66, 1), (0, 1)), 4, _STONE * (0.9, 0.92, 0.86, 1)).scaled(
        7.4, 1.5, 2.2
    )
    parts = [block(4.5, 2.6, 2.4, _STONE).turned(20).moved(centre[0], centre[1] - 1, centre[2])]
    for number in range(7):
        angle = number * math.tau / 7
        x = centre[0] + _STONES_RADIUS * math.sin(angle)
        z = centre[2] + _STONES_RADIUS * math.cos(angle)
        gate = joined([pair, lintel.moved(y=7)]) if number != 2 else pair
        parts.append(gate.turned(math.degrees(angle)).moved(x, field.land_at(x, z), z))
    return joined(parts)


def _ship() -> Mesh:
    stations = (
        (-22, 0.05, 6, 7.5),
        (-16, 3.4, -1, 6),
        (-6, 5, -3, 4.5),
        (8, 5, -3, 4.5),
        (10, 4.8, -2.5, 7),
        (17, 3.8, 0, 8),
        (17.5, 0.05, 4, 5),
    )
    panels = np.array(
        [
            _PLANKS,
            _PLANKS,
            _RED * (0.7, 0.7, 0.7, 1),
            *[_TIMBER] * 6,
            _RED * (0.7, 0.7, 0.7, 1),
            _PLANKS,
            _PLANKS,
        ]
    )
    spars = (
        ((0, 4, -9), (0, 25, -10), 0.45),
        ((0, 4, 4), (1.5, 13, 5), 0.5),
        ((-7, 20, -10), (7, 21.5, -10), 0.25),
        ((0, 6.5, -20), (0, 10, -30), 0.3),
    )
    rags = [(0, 20.7), (-6.5, 20), (-5.5, 13), (-3, 16), (-1, 10.5), (1.5, 15.5), (4.5, 14), (6.5, 21.4)]
    sail = fan([(x, y, -10.6 - (21 - y) * 0.15) for x, y in rags], _SAILCLOTH).two_sided()
    ship = joined(
        [
            body(stations, panels, 12, 0.6),
            *(rod(foot, tip, radius, _TIMBER, 5) for foot, tip, radius in spars),
            sail,
        ]
    )
    return Mesh(ship.corners, ship.colours).turned(19, "z").turned(7, "x").turned(70)


def _walkway(start: Triple, end: Triple) -> Floats:
    shares = np.linspace(0, 1, 25)[:, None]
    line: Floats = start + shares * np.subtract(end, start) - (0, 4 * BRIDGE_SAG, 0) * shares * (1 - shares)
    return line


def _bridge(start: Triple, end: Triple) -> Mesh:
    line = _walkway(start, end)
    planks = np.where(np.arange(24)[:, None] % 2, _PLANKS, _PLANKS * (0.8, 0.8, 0.8, 1))
    parts = [sheet([line + np.array((side, 0, 0)) for side in (-2.5, 2.5)], planks).two_sided()]
    post = block(0.35, 3, 0.35, _TIMBER)
    tower = block(1.2, 14, 1.2, _RED)
    for side in (-2.5, 2.5):
        for low, high, colour in ((-0.7, 0.2, _TIMBER), (2.2, 3, _RED)):
            parts.append(sheet([line + np.array((side, y, 0)) for y in (low, high)], colour).two_sided())
        parts += [post.moved(x + side, y, z) for x, y, z in line[2:-1:2]]
        parts += [tower.moved(x + side, y - 5, z) for x, y, z in (start, end)]
    return joined(parts)
