"""The side view's scenery: one strip of foreground, and three ranges of hills as flat outlines."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.mission import PAD_REACH
from components.terrain import Floats, Profile
from game.scenery.land.countryside import blend
from game.scenery.land.woods import tree_model
from game.scenery.machines.units import outpost
from game.scenery.mesh import Mesh, cut_cells, joined, lathe, rgba, scattered, sheet
from game.scenery.noise import smoothstep
from game.scenery.weather import CLEAR, SUNSET, Weather

TILES = 5
_SEGMENTS = 16
_STRIP_HALF_DEPTH = 15
_SAND, _SEA, _DEEP = rgba("#ecd9a4"), rgba("#3fb4e0"), rgba("#14538f")


class Look(NamedTuple):
    weather: Weather
    grass: str
    earth: str
    leaves: str
    #: The three ranges, nearest first.
    ranges: tuple[str, str, str]
    trees_per_cell: float


_DAY = replace(CLEAR, sun=(-0.5, 0.66, 0.56), haze=None)
LOOKS = {
    "green": Look(_DAY, "#6db648", "#8a6542", "#3f8f45", ("#7dba86", "#86b4b8", "#8fa9d4"), 0.7),
    "desert": Look(
        replace(_DAY, horizon="#f1e3c8"),
        "#e0bd72",
        "#b0703f",
        "#7d9c4a",
        ("#dcae7a", "#d3a68c", "#b99fae"),
        0.12,
    ),
    "dusk": Look(
        replace(SUNSET, sun=(-0.62, 0.4, 0.4), haze=None),
        "#6aa24c",
        "#6d4f45",
        "#35724a",
        ("#8a7c98", "#a67f9a", "#c78f96"),
        0.6,
    ),
    "snow": Look(_DAY, "#e3ebf5", "#6f7480", "#2f6b56", ("#9db5cf", "#b4c4e0", "#eef3fb"), 0.5),
}


class Range(NamedTuple):
    """Metres behind the strip, a tile's width, and the mean and the variation of the skyline's height."""

    depth: float
    tile_width: float
    height: float
    relief: float


RANGES = (Range(230, 380, 6, 14), Range(620, 760, 18, 36), Range(1500, 1600, 95, 105))


def range_tiles(number: int, look: Look, seed: int) -> list[Mesh]:
    """Each tile begins at x = 0, and the last one's east edge is the first one's west."""
    shape, generator, count = RANGES[number], np.random.default_rng([seed, 7, number]), TILES * _SEGMENTS
    turn = np.arange(count + 1) % count * 2 * np.pi / count
    waves = [
        np.sin(cycles * turn + generator.uniform(0, 7)) * size
        for cycles, size in ((3, 0.5), (7, 0.7), (12, 0.5), (19, 0.15 + 0.15 * number))
    ]
    skyline = shape.height + shape.relief * np.sum(waves, axis=0) * 0.8
    top = np.column_stack([np.zeros(count + 1), skyline, np.full(count + 1, -shape.depth)])
    foot = top * (1, 0, 1) - (0, 0.45 * shape.depth + 120, 0)
    crest = rgba(look.ranges[number])
    valley = crest + (rgba(look.weather.horizon) - crest) * (0.35 + 0.9 * number)
    colours = np.broadcast_to(np.array([crest, valley])[:, None], (2, _SEGMENTS + 1, 4))
    across = np.outer(np.linspace(0, shape.tile_width, _SEGMENTS + 1), (1, 0, 0))
    spans = (slice(tile * _SEGMENTS, (tile + 1) * _SEGMENTS + 1) for tile in range(TILES))
    return [
        Mesh.of(cut_cells(np.stack([top[span], foot[span]]) + across), cut_cells(colours)) for span in spans
    ]


def strip(profile: Profile, look: Look, seed: int) -> Mesh:
    """One whole period of the ground with all that stands on it, lit."""
    generator, heights = np.random.default_rng([seed, 8]), profile.heights
    x, middles = np.arange(len(heights)) * profile.cell, (heights[1:] + heights[:-1]) / 2
    wet, surface, edge = middles < 0, np.maximum(heights, 0), _STRIP_HALF_DEPTH

    def rows(*lines: tuple[Floats | float, float]) -> Floats:
        return np.array([np.column_stack(np.broadcast_arrays(x, y, z)) for y, z in lines])

    turf = blend(blend(rgba(look.grass), _SAND, 1 - smoothstep(1.5, 4, middles)), _SEA, wet)
    shades = np.ones((3, len(middles), 4))
    shades[..., :3] = generator.uniform(0.95, 1.04, (3, len(middles), 1))
    top = sheet(rows((surface, -edge), (surface, -5), (surface, 5), (surface, edge)), turf * shades)
    earth = rgba(look.earth)
    ragged = np.append(jitter := generator.uniform(-1.5, 1.5, len(middles)), jitter[0])
    bed = np.minimum(heights, surface - 1.6)
    layers = rows(
        (surface, edge),
        (bed, edge),
        (bed * 0.9 - 9 + ragged, edge),
        (bed * 0.7 - 24 - ragged, edge),
        (-190, edge),
    )
    bands = [
        blend(turf * (0.85, 0.85, 0.85, 1), _DEEP, wet * 0.7),
        *(np.tile(earth * (shade, shade, shade, 1), (len(wet), 1)) for shade in (1, 0.84, 0.7)),
    ]
    return joined(
        [
            look.weather.baked(joined([top, sheet(layers, bands), _base(float(heights[0]))])),
            _trees(profile, look, generator),
        ]
    )


def _base(height: float) -> Mesh:
    profile = ((PAD_REACH * 0.62, 0), (PAD_REACH * 0.6, 0.2), (9, 0.2), (7.8, 0.2), (0, 0.2))
    grey = rgba("#6b727c")
    pad = lathe(profile, 20, np.array([grey, grey, rgba("#ffd23c"), grey])[:, None])
    hut = outpost().turned(90).moved(-24, 0, -10)
    return joined([pad, Mesh(hut.corners, hut.colours)]).moved(y=height)


def _trees(profile: Profile, look: Look, generator: np.random.Generator) -> Mesh:
    """Behind the line of play, so that none hides anything."""
    spots = generator.uniform(45, profile.period - 45, round(profile.cells * look.trees_per_cell))
    places = np.array([(x, profile.land_at(x, 0) - 0.3, generator.uniform(-14, -7)) for x in spots])
    places = places[places[:, 1] > 3]
    tints = rgba(look.leaves) * np.column_stack(
        [*[generator.uniform(0.9, 1.25, len(places))] * 3, np.ones(len(places))]
    )
    sizes = generator.uniform(6, 12, len(places))
    return joined(
        scattered(tree_model(bool(kind), 0, look.weather), places[kind::2], sizes[kind::2], tints[kind::2])
        for kind in (0, 1)
    )
