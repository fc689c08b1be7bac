"""Where everything stands on the airfield. Both its barriers and its scenery are made from this."""

import itertools
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.liveries import NO_LIVERY, Livery
from components.real_flight import Strip
from components.space import Vector, orientation_of
from components.terrain import Floats, HeightField, Mask
from components.walking import Barrier, Exhibit
from game.features.paint import SCHEMES
from game.world.land.lowlands import beyond, lowlands
from game.world.machines.aerobat import LIVERIES
from game.world.noise import smoothstep


class Area(NamedTuple):
    west: float
    north: float
    east: float
    south: float

    @property
    def corners(self) -> list[tuple[float, float]]:
        """Anticlockwise from the south-west, as seen from above."""
        return [
            (self.west, self.south),
            (self.east, self.south),
            (self.east, self.north),
            (self.west, self.north),
        ]


#: Seen from above, in the machine's own frame.
_AEROPLANE = (
    Barrier((0, -2.5), (0, 3.3), 0.65),
    Barrier((-3.5, -0.5), (3.5, -0.5), 0.9),
    Barrier((-1.1, 3.2), (1.1, 3.2), 0.5),
)
_TRAINER = (
    Barrier((0, -2.3), (0, 4.8), 0.65),
    Barrier((-5, 0.2), (5, 0.2), 0.8),
    Barrier((-1.3, 4.6), (1.3, 4.6), 0.5),
)
_HELICOPTER = (Barrier((0, -2), (0, 0.5), 1.5), Barrier((0, 0), (0, 5.4), 0.5))
_PEDESTAL = (Barrier((0, 0), (0, 0), 2),)


class Stand(NamedTuple):
    exhibit: Exhibit
    x: float
    z: float
    yaw: float
    livery: Livery = NO_LIVERY
    outline: tuple[Barrier, ...] = _AEROPLANE
    #: The colour of a flag beside it.
    flag: str = ""


START = (2.5, 20.0)
FENCE = Area(-105, -330, 75, 190)
RUNWAY = Area(-72, -310, -48, 170)
STRIP = Strip(
    Vector(RUNWAY.west + RUNWAY.east, 0, RUNWAY.north + RUNWAY.south) / 2,
    0,
    (RUNWAY.south - RUNWAY.north) / 2,
    (RUNWAY.east - RUNWAY.west) / 2,
)
#: Under the approaches, the ground and then the trees rise no more than this for each metre from the runway.
_LAND_SLOPE = 0.025
_TREE_SLOPE = 0.038
#: Half the width of that clearing.
_CLEARING = 50
TAXIWAY = Area(-48, -22, -24, -10)
APRON = Area(-24, -66, 24, 36)
#: Open to the west.
HANGARS = (Area(24, -28, 46, -6), Area(24, -58, 46, -36))
CLUBHOUSE = Area(28, 6, 37, 20)
TOWER = (-24.0, -74.0)
TOWER_RADIUS = 3.4
WINDSOCK = (-29.0, -26.0)
DRUMS = ((22.3, -3.2), (22.9, -2.3), (21.7, -2.2), (22.6, -32.0))
#: A grassy rise to watch from: x, z, height and width.
KNOLL = (32.0, 96.0, 6.0, 30.0)

_SIMULATOR = Exhibit("simulator", "Fly the simulator")
STANDS = (
    Stand(_SIMULATOR, 2.2, 8, 143),
    Stand(Exhibit("island", "Fly to the island"), 13, -1, 128),
    Stand(Exhibit("flak", "Man the flak gun"), -12, 3, 50, outline=_PEDESTAL),
    Stand(Exhibit("heli", "Fly for hire"), -10, -12, 110, outline=_HELICOPTER),
    Stand(_SIMULATOR, 33, -17, 90, LIVERIES[1]),
)


def _flyable(aircraft: str, x: float, z: float, outline: tuple[Barrier, ...] = _AEROPLANE) -> Stand:
    options = (("flight", "real"), ("aircraft", aircraft), ("start", "strip"))
    return Stand(Exhibit("airfield", f"Take off in the {aircraft}", options), x, z, 160, outline=outline)


def prize_stand(name: str) -> Stand:
    """An aerobat in an earned scheme, under a flag in the colour of its smoke."""
    scheme = SCHEMES[name]
    stand = _flyable("aerobat", -15 + 10.5 * list(SCHEMES).index(name), -46)
    exhibit = Exhibit("airfield", f"Take off in {scheme.title}", (*stand.exhibit.options, ("paint", name)))
    return stand._replace(exhibit=exhibit, yaw=180, livery=scheme.livery, flag=scheme.smoke)


#: These are flown from the runway.
FLIGHT_LINE = (
    _flyable("trainer", -18.4, -20, _TRAINER),
    _flyable("biplane", -3, -28),
    _flyable("aerobat", 12, -28),
)


def _beyond_runway(z: Floats) -> Floats:
    return np.maximum(np.abs(z - STRIP.centre.z) - STRIP.half_length, 0)


def is_in_the_way(x: Floats, top: Floats, z: Floats) -> Mask:
    """Of an aircraft on an approach."""
    return (np.abs(x - STRIP.centre.x) < _CLEARING) & (top > _TREE_SLOPE * _beyond_runway(z))


def beyond_fence(x: Floats, z: Floats) -> Floats:
    return beyond(x, z, FENCE)


@lru_cache(maxsize=1)
def grounds(seed: int) -> HeightField:
    """The simulator's country, levelled inside the fence and cut back under the approaches."""
    country = lowlands(seed)
    x, z = np.meshgrid(*[np.linspace(-country.half_width, country.half_width, country.cells + 1)] * 2)
    knoll_x, knoll_z, height, width = KNOLL
    knoll = height * (1 - smoothstep(0, 1.5 * width, np.hypot(x - knoll_x, z - knoll_z)))
    hills = (country.heights + 10) * smoothstep(20, 330, beyond_fence(x, z))
    cut = np.minimum(hills, _LAND_SLOPE * _beyond_runway(z))
    hills += (cut - hills) * (1 - smoothstep(_CLEARING, _CLEARING + 150, np.abs(x - STRIP.centre.x)))
    return HeightField(hills + knoll, country.cell, country.water_level + 10)


def barriers(stands: tuple[Stand, ...] = STANDS) -> tuple[Barrier, ...]:
    lines = [Barrier(TOWER, TOWER, TOWER_RADIUS), Barrier(WINDSOCK, WINDSOCK, 0.1)]
    lines += [Barrier(drum, drum, 0.35) for drum in DRUMS]
    outlines = [[*area.corners, area.corners[0]] for area in (FENCE, CLUBHOUSE)]
    for outline in (*outlines, *(hangar.corners for hangar in HANGARS)):
        lines += [Barrier(start, end, 0.3) for start, end in itertools.pairwise(outline)]
    for stand in stands:
        for start, end, radius in stand.outline:
            lines.append(Barrier(_on_stand(stand, *start), _on_stand(stand, *end), radius))
    return tuple(lines)


def _on_stand(stand: Stand, right: float, aft: float) -> tuple[float, float]:
    x, _, z = orientation_of(stand.yaw).xform(Vector(right, 0, aft))
    return stand.x + x, stand.z + z
