"""A deck with gaps: heaps of round puffs with flat bases, on square tiles that repeat."""

import itertools
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from components.sky import CloudDeck
from components.space import Triple
from components.terrain import Floats
from game.world.cloud_deck import cloud_colours
from game.world.mesh import Mesh, joined, lathe, rgba, unit
from game.world.noise import smoothstep
from game.world.weather import Weather

TILE = 2600
#: Heaps along a tile's side, and a heap's least and greatest half width in metres.
_ACROSS = 3
_HALF_WIDTHS = (210, 480)
#: A heap's puffs: how many; and in its half widths, how far out and up they sit, and their radius.
_PUFFS = ((1, 0, 0.16, 0.56), (4, 0.56, 0.06, 0.4), (2, 0.28, 0.48, 0.32), (2, 0.88, 0.03, 0.23))
_BALL = ((0, -0.8), (0.88, -0.45), (0.98, 0.25), (0.6, 0.82), (0, 1))
_SIDES = 8
#: A heap's flat base bulges down by at most this many metres.
_SAG = 25
#: A triangle within this share of another puff's radius is hidden, and is left out.
_HIDDEN_WITHIN = 0.86


class CumulusTile(NamedTuple):
    #: Lit, and measured from the tile's north-west corner. Each normal is the middle of its heap.
    mesh: Mesh
    #: One row for each puff: x, y, z and radius.
    puffs: Floats


def cumulus_tile(generator: np.random.Generator, deck: CloudDeck, weather: Weather) -> CumulusTile:
    heaps = []
    for square in itertools.product(range(_ACROSS), repeat=2):
        x, z = (square + generator.uniform(0.1, 0.9, 2)) * TILE / _ACROSS
        heaps.append(_heap(generator, deck) + np.array((x, 0, z, 0)))
    return CumulusTile(joined(_skin(heap, deck, weather) for heap in heaps), np.concatenate(heaps))


def heaps_over(
    places: Iterable[Triple], generator: np.random.Generator, deck: CloudDeck, weather: Weather
) -> Mesh:
    """A heap for each x, z and half width."""
    heaps = (_heap(generator, deck, (half, half)) + np.array((x, 0, z, 0)) for x, z, half in places)
    return joined(_skin(heap, deck, weather) for heap in heaps)


def _heap(
    generator: np.random.Generator, deck: CloudDeck, half_widths: tuple[float, float] = _HALF_WIDTHS
) -> Floats:
    rows = []
    for count, out, up, radius in _PUFFS:
        angles = (
            np.arange(count) + generator.uniform(-0.3, 0.3, count)
        ) * 2 * np.pi / count + generator.uniform(0, 7)
        for angle in angles:
            rows.append(
                (
                    out * np.cos(angle) * 1.15,
                    up,
                    out * np.sin(angle) * 0.85,
                    radius * generator.uniform(0.8, 1.2),
                )
            )
    puffs: Floats = np.array(rows) * generator.uniform(*half_widths)
    puffs[:, 1] = np.minimum(puffs[:, 1] + deck.base + _SAG, deck.top - puffs[:, 3])
    return puffs


def _skin(puffs: Floats, deck: CloudDeck, weather: Weather) -> Mesh:
    # So that the corners at its seam are welded.
    ball = lathe(_BALL, _SIDES, rgba("#ffffff")).corners.round(5)
    corners = (ball * puffs[:, 3, None, None, None] + puffs[:, None, None, :3]).reshape(-1, 3, 3)
    normals = np.tile(unit(ball), (len(puffs), 1, 1))
    within = np.linalg.norm(corners[:, :, None] - puffs[:, :3], axis=-1) < puffs[:, 3] * _HIDDEN_WITHIN
    within &= ~np.eye(len(puffs), dtype=bool).repeat(len(ball), axis=0)[:, None]
    outer = ~within.all(axis=1).any(axis=1)
    corners = corners[outer]
    # What hangs below the base is pressed nearly flat.
    floor = deck.base + _SAG
    corners[..., 1] = np.maximum(
        corners[..., 1], floor - _SAG * np.tanh(np.abs(floor - corners[..., 1]) / 150)
    )
    middle = puffs[0, :3]
    facing = unit(normals[outer] + 0.5 * unit(corners - middle)) @ np.array(weather.sun_vector)
    height = smoothstep(deck.base, deck.base + 110, corners[..., 1])
    sunlit = smoothstep(-0.55, 0.85, facing) * (0.45 + 0.55 * height)
    skyward = 0.04 * height + 0.12 * normals[outer][..., 1] * height
    colours = np.ones((*sunlit.shape, 4), np.float32)
    colours[..., :3] = cloud_colours(sunlit, weather) * (1 + skyward * (1 - sunlit))[..., None]
    return Mesh(corners.astype(np.float32), colours, np.broadcast_to(middle, corners.shape))
