"""The island's shape. Its landmarks are where the courses expect them; the seed sets all between."""

import itertools
import math
from functools import lru_cache

import numpy as np

from components.real_flight import Strip
from components.space import Vector
from components.terrain import Floats, HeightField, Rock
from game.world.noise import landform, ripples, smoothstep
from game.world.traffic.routes import line_through

WIDTH = 4096
CELLS = 256
SEA_FLOOR = -26
#: x, z, height and breadth of each massif.
_PEAKS = ((-250, -250, 520, 520), (520, -520, 400, 450), (-690, 190, 330, 360), (430, 170, 290, 340))
#: A flooded gorge from the east coast to the north.
GORGE = (
    (1500, -170),
    (900, -100),
    (540, -220),
    (230, -250),
    (140, -600),
    (-130, -850),
    (-250, -1150),
    (-330, -1600),
)
VILLAGE = (500.0, 900.0)
#: The grass strip runs east and west. Real flight needs more of it, and the hills off its ends cut back.
STRIP = Strip(Vector(-300, 9, 880), 90, 208, 24)
LONG_STRIP = Strip(Vector(-240, 9, 880), 90, 336, 24)
#: Beyond the long strip's ends, the ground rises no more than this for each metre.
_APPROACH_SLOPE = 0.03
HANGAR_SIDE = 22
#: The coast road runs from beside the strip, through the village, to the mouth of the gorge.
_ROAD = ((-470, 975), (-150, 985), (170, 1005), (390, 945), (610, 935), (830, 770), (1010, 540), (1130, 220))
LIGHTHOUSE = (-1040.0, 960.0)
HEADLAND_HEIGHT = 42
#: It stands in the sea, and is flown through from south to north.
ARCH = (330.0, 1440.0)


def distance_to_line(x: Floats, z: Floats, corners: Floats) -> Floats:
    nearest = np.full(x.shape, np.inf)
    for start, end in itertools.pairwise(corners):
        east, south = end - start
        share = np.clip(((x - start[0]) * east + (z - start[1]) * south) / (east**2 + south**2), 0, 1)
        nearest = np.minimum(
            nearest, (x - start[0] - east * share) ** 2 + (z - start[1] - south * share) ** 2
        )
    return np.sqrt(nearest)


def road() -> Floats:
    """Its middle, as rows of x and z."""
    return line_through(_ROAD, 110, closed=False)


def strip_of(real: bool) -> Strip:
    return LONG_STRIP if real else STRIP


def hangar_place(strip: Strip) -> Vector:
    """It opens to the south, toward the strip."""
    return strip.centre + Vector(90, 0, -strip.half_width - HANGAR_SIDE)


def off_strip(x: Floats, z: Floats, strip: Strip) -> Floats:
    along = np.abs(x - strip.centre.x) - strip.half_length
    across = np.abs(z - strip.centre.z) - strip.half_width
    return np.hypot(np.maximum(along, 0), np.maximum(across, 0))


def island(seed: int, real: bool = False) -> HeightField:
    return _island(seed, real)  # The cache would tell a default from the same value given.


@lru_cache(maxsize=1)
def _island(seed: int, real: bool) -> HeightField:
    strip = strip_of(real)
    size = CELLS + 1
    generator = np.random.default_rng([seed, 3])
    x, z = np.meshgrid(*[np.linspace(-WIDTH / 2, WIDTH / 2, size)] * 2)
    bearing = np.arctan2(x, z)
    coast = 1290 + 70 * np.cos(3 * bearing + 2.6) + 45 * np.sin(5 * bearing) + 60 * landform(seed, size, 5)
    inland = coast + 22 * ripples(generator, size, 34) - np.hypot(x, z)
    heights = np.interp(inland, (-330, -70, 0, 45, 260, 700), (SEA_FLOOR, -5, 0, 2.6, 13, 34))
    # Beaches face south; the north and west end in cliffs.
    heights += 52 * smoothstep(0.1, 0.55, (-0.55 * x - 0.83 * z) / 1300) * smoothstep(-8, 26, inland)
    massifs = np.linalg.norm(
        [
            top * np.exp(-((np.hypot(x - at_x, z - at_z) / breadth) ** 1.35))
            for at_x, at_z, top, breadth in _PEAKS
        ],
        ord=2.5,
        axis=0,
    )
    ridges = 1 - np.abs(ripples(generator, size, 13)) - 0.4 * np.abs(ripples(generator, size, 31))
    detail = (2.5 + massifs / 45) * ripples(generator, size, 75) + 7 * ripples(generator, size, 24)
    heights += (massifs * (0.7 + 0.4 * ridges) + detail) * smoothstep(30, 330, inland)

    def shape(level: Floats | float, distance: Floats, flat: float, run: float) -> None:
        heights[:] = level + (heights - level) * smoothstep(flat, flat + run, distance)

    shape(np.minimum(heights, -4), distance_to_line(x, z, np.array(GORGE, float)), 42, 95)
    if real:
        highest = strip.centre.y + _APPROACH_SLOPE * off_strip(x, z, strip)
        shape(np.minimum(heights, highest), np.abs(z - strip.centre.z), 60, 130)
    neck = distance_to_line(x, z, np.array([LIGHTHOUSE, (-800, 700)])) + 9 * ripples(generator, size, 60)
    shape(np.maximum(heights, HEADLAND_HEIGHT), neck, 42, 42)
    shape(strip.centre.y, off_strip(x, z, strip), 30, 110)
    shape(7 - (z - VILLAGE[1]) * 0.02, np.hypot(x - VILLAGE[0], z - VILLAGE[1]), 110, 120)
    return HeightField(heights, WIDTH / CELLS, 0)


def arch() -> tuple[Rock, ...]:
    """The arch's spine, from one foot to the other. It is drawn round these."""
    angles = np.linspace(-0.2, np.pi + 0.2, 27)
    girth = 9 + 11 * np.cos(angles) ** 4 + 3 * np.cos(angles)
    return tuple(
        Rock((ARCH[0] + 56 * math.cos(angle), 68 * math.sin(angle), ARCH[1]), float(radius))
        for angle, radius in zip(angles, girth, strict=True)
    )


def solids() -> tuple[Rock, ...]:
    """All that stops an aircraft, beside the land, with `solid=off`."""
    tower = (Rock((LIGHTHOUSE[0], HEADLAND_HEIGHT + up, LIGHTHOUSE[1]), 5) for up in range(2, 40, 4))
    return (*arch(), *tower)
