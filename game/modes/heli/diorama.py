"""The side view's scenery: one strip of foreground, and the look of the hills behind it."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.missions import PAD_REACH
from components.terrain import Floats, Profile
from game.files.options import Chosen
from game.world.daylight import weather_for
from game.world.land.woods import tree_model
from game.world.machines.units import outpost
from game.world.mesh import Mesh, blend, colour_code, joined, lathe, rgba, scattered, sheet, unit
from game.world.noise import smoothstep
from game.world.weather import CLEAR, SUNSET, Weather

_STRIP_HALF_DEPTH = 15
_SAND = rgba("#ecd9a4")
_SEA = rgba("#3fb4e0")
_DEEP = rgba("#14538f")
_STONE = rgba("#b3ab9e")
#: Each layer of earth: how many metres down it begins, and its shade.
_STRATA = ((0, 0.9), (3, 1.12), (8, 1.0), (13, 1.2), (15.5, 0.9), (23, 0.78), (34, 0.68))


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
    "snow": Look(_DAY, "#e3ebf5", "#6f7480", "#2f6b56", ("#8fadd0", "#b7c9ec", "#e9f0fb"), 0.5),
}


def look_for(name: str, options: Chosen) -> Look:
    """A mission's look, at the time and in the weather that were chosen."""
    look = LOOKS[name]
    weather = weather_for(options, look.weather)
    if weather == look.weather:
        return look
    # The light always falls on the side that is seen.
    east, up, _ = weather.sun
    weather = replace(weather.hazed(None), sun=(east, max(up, 0.35), 0.5))
    if weather.moon:  # The side view sees little of the sky.
        x, y, z = unit(np.array(weather.moon) * (0.8, 0.62, 1)).tolist()
        weather = replace(weather, moon=(x, y, z))
    mists = (0.15, 0.25, 0.35) if weather.sunny else (0.3, 0.45, 0.6)
    shade = np.append(np.array(weather.tint) * (0.85 - 0.42 * weather.darkness), 1)
    near, middle, far = (
        colour_code(rgba(code) * shade * (1 - mist) + rgba(weather.horizon) * mist)
        for code, mist in zip(look.ranges, mists, strict=True)
    )
    return look._replace(weather=weather, ranges=(near, middle, far))


def strip(profile: Profile, look: Look, seed: int) -> Mesh:
    """One whole period of the ground with all that stands on it, lit."""
    generator = np.random.default_rng([seed, 8])
    heights = profile.heights
    x = np.arange(len(heights), dtype=float) * profile.cell
    middles = (heights[1:] + heights[:-1]) / 2
    wet = middles < 0
    surface = np.maximum(heights, 0)
    edge = _STRIP_HALF_DEPTH

    def rows(*lines: tuple[Floats | float, float]) -> Floats:
        return np.array([np.column_stack(np.broadcast_arrays(x, y, z)) for y, z in lines])

    turf = blend(blend(rgba(look.grass), _SAND, 1 - smoothstep(1.5, 4, middles)), _SEA, wet)
    shades = np.ones((3, len(middles), 4))
    shades[..., :3] = generator.uniform(0.95, 1.04, (3, len(middles), 1))
    top = sheet(rows((surface, -edge), (surface, -5), (surface, 5), (surface, edge)), turf * shades)
    bed = np.minimum(heights, surface - 1.2 - _ragged(generator, len(middles)) ** 2)
    lip = sheet(rows((surface, edge), (bed, edge)), blend(turf * (0.85, 0.85, 0.85, 1), _DEEP, wet * 0.7))
    ground = joined([top, lip, _earth(x, bed, look, generator), _base(float(heights[0]))])
    return joined(
        [
            look.weather.baked(joined([ground, _bushes(profile, look, generator)])),
            _trees(profile, look, generator),
        ]
    )


def _ragged(generator: np.random.Generator, cells: int) -> Floats:
    """From -1 to 1 at each edge of a cell, and the same at the two ends, which meet."""
    return np.pad(generator.uniform(-1, 1, cells), (0, 1), "wrap")


def _earth(x: Floats, bed: Floats, look: Look, generator: np.random.Generator) -> Mesh:
    """The cut face below the turf: strata that follow the ground less with depth, and stones."""
    cells = len(x) - 1
    earth = rgba(look.earth)
    levels = [
        bed,
        *(bed * (1 - depth / 90) - depth + _ragged(generator, cells) * 0.9 for depth, _ in _STRATA[1:]),
    ]
    grid = [
        np.column_stack([x, y, np.full_like(x, _STRIP_HALF_DEPTH)]) for y in (*levels, np.full_like(x, -190))
    ]
    face = sheet(grid, [[earth * (shade, shade, shade, 1)] for _, shade in _STRATA])
    mottled = face.colours.copy()
    mottled[: -2 * cells, :, :3] *= generator.uniform(0.97, 1.03, (len(mottled) - 2 * cells, 1, 1))
    along = generator.uniform(0, x[-1], cells)
    places = np.column_stack(
        [
            along,
            np.interp(along, x, levels[1]) - 28 * generator.random(cells),
            np.full(cells, _STRIP_HALF_DEPTH),
        ]
    )
    tints = blend(earth, _STONE, generator.uniform(0.2, 0.6, cells))
    stone = lathe(((1, 0), (0, 0.6)), 5, rgba("#ffffff")).turned(90, "x").scaled(1.3, 0.8, 1)
    return joined(
        [
            Mesh(face.corners, mottled),
            scattered(stone, places, 0.5 + 1.3 * generator.random(cells) ** 3, tints),
        ]
    )


def _bushes(profile: Profile, look: Look, generator: np.random.Generator) -> Mesh:
    """And boulders. Low, and to either side of the line of play, so that none hides anything."""
    spots = generator.uniform(30, profile.period - 30, profile.cells // 2)
    places = np.array([(x, profile.land_at(x, 0), generator.choice((-11, -8, 11, 13))) for x in spots])
    places = places[places[:, 1] > 2.5]
    tints = blend(
        rgba(look.leaves) * (1.2, 1.15, 1, 1), _STONE, generator.random(len(places)) > look.trees_per_cell
    )
    bush = lathe(((1, -0.3), (0.85, 0.55), (0, 0.95)), 5, rgba("#ffffff"))
    return scattered(bush, places, generator.uniform(0.7, 1.6, len(places)), tints)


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
