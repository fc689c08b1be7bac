"""The country on the campaign's map. Around each mission it has that mission's look."""

import itertools
import math
from functools import reduce
from typing import NamedTuple

import numpy as np

from components.terrain import Floats
from game.interface.widgets.charts import Chart
from game.interface.widgets.shapes import Point
from game.world.cache import cached
from game.world.land import palette
from game.world.mesh import blend, rgba
from game.world.noise import ripples, smoothstep

_PIXELS = 320
_STEPS = np.linspace(-1, 1, _PIXELS, dtype=np.float32)
_COLUMNS = 4
_GROUND = {"green": "#74b64e", "desert": "#e0bd72", "dusk": "#a0829c", "snow": "#e3ebf5"}
#: The map is a square from -1 to 1, of which the missions take this much each way.
_SPREAD = (0.68, 0.48)
_FEATURES = 620


class Country(NamedTuple):
    chart: Chart
    #: Where to draw a tree, dune or peak, and the look of the land there. North first.
    landmarks: list[tuple[Point, str]]


def mission_places(count: int) -> list[Point]:
    """A road that winds to and fro, from the south-west to the north."""
    last_row = max((count - 1) // _COLUMNS, 1)
    places = []
    for number in range(count):
        row, column = divmod(number, _COLUMNS)
        east = (2 * column / (_COLUMNS - 1) - 1) * (-1) ** row
        south = 1 - 2 * row / last_row
        places.append(
            (
                east * _SPREAD[0] + 0.04 * math.cos(number * 1.7),
                south * _SPREAD[1] - 0.02 + 0.06 * math.sin(number * 2.4),
            )
        )
    return places


@cached
def country(looks: tuple[str, ...]) -> Country:
    generator = np.random.default_rng(12)

    def noise(waves: int) -> Floats:
        return ripples(generator, _PIXELS, waves).astype(np.float32)

    places = mission_places(len(looks))
    gaps = np.sqrt([_squared_gaps(place) for place in places])
    legs = (np.linspace(start, end, 5).tolist() for start, end in itertools.pairwise(places))
    road = [(east, south) for leg in legs for east, south in leg]
    from_road = np.sqrt(reduce(np.minimum, map(_squared_gaps, road)))
    inland = 0.2 - from_road + 0.06 * noise(8) + 0.03 * noise(19) + 0.01 * noise(50)
    inland = np.maximum(inland, 0.45 - np.sqrt(_squared_gaps((0, 0))) + 0.08 * noise(12))
    blurred_gaps = gaps + [0.035 * noise(22) for _ in places]
    nearness = np.exp(-70 * (blurred_gaps - blurred_gaps.min(axis=0)))  # From the least, or all might be 0.
    shares = nearness / nearness.sum(axis=0)
    ground = np.tensordot(shares, np.array([rgba(_GROUND[look]) for look in looks]), (0, 0))
    slope = np.sum(np.gradient(noise(16) + 0.4 * noise(38)), axis=0)
    ground[..., :3] *= 1 + 0.55 * slope[..., None]
    ground = blend(ground, palette.SAND, 1 - smoothstep(0.008, 0.022, inland))
    sea = blend(palette.DEEPS, palette.SHALLOWS, smoothstep(-0.07, 0.01, inland))
    colours = blend(sea, ground, smoothstep(-0.004, 0.004, inland))
    rows, columns = generator.integers(_PIXELS, size=(2, _FEATURES))
    landmarks = [
        ((float(_STEPS[at[1]]), float(_STEPS[at[0]])), looks[shares[:, *at].argmax()])
        for at in sorted(zip(rows, columns, strict=True))
        if inland[at] > 0.04 and gaps[:, *at].min() > 0.17
    ]
    return Country(Chart(colours, 1), landmarks)


def _squared_gaps(place: Point) -> Floats:
    """From each pixel."""
    east, south = place
    return (_STEPS - east) ** 2 + (_STEPS[:, None] - south) ** 2
