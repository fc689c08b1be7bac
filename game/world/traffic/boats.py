"""Boats under way. Each goes round a circle, so its wake is bent once and for all to lie along that."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from components.terrain import Floats
from game.world import lights
from game.world.lights import Light
from game.world.mesh import Mesh, block, cut_cells, fan, joined, lathe, loft, rgba, rod, unit
from game.world.traffic.vehicles import GLASS, WHITE, Vehicle, cabin, flat_shaded

_TEAK = rgba("#c99a5b")
_DARK = rgba("#22262e")
_ORANGE = rgba("#ff7a1a")
#: From bow to stern: the share of the length, of the beam and of the freeboard.
_STATIONS = ((0, 0.02, 1.3), (0.1, 0.46, 1.2), (0.26, 0.85, 1.08), (0.5, 1, 1), (1, 0.84, 1), (1, 0, 1))
#: Across half a wake, from its middle: the share of its width, and how white the water is there.
_FOAM = ((0, 1), (0.22, 0.65), (0.42, 0.1), (0.7, 0.16), (0.88, 1), (1, 0))
#: A wake's arms spread by this much for each metre astern.
_SPREAD = 0.17
_WAKE_SECONDS = 10
_SEEN_WITHIN = 2000


class Boat(NamedTuple):
    speed: float
    #: From the colour of its hull.
    build: Callable[[Floats], Vehicle]


def under_way(boat: Boat, colour: str, radius: float) -> Vehicle:
    """For a circle of this radius, as `routes.circle` takes it."""
    vehicle = _painted(boat, colour)
    waterline = vehicle.mesh.corners[vehicle.mesh.corners[..., 1] < 0.1]
    bow = waterline[:, 2].min()
    return replace(
        vehicle, wake=_wake(bow, waterline[:, 0].max(), _WAKE_SECONDS * boat.speed - 2 * bow, radius)
    )


@cache
def _painted(boat: Boat, colour: str) -> Vehicle:
    return boat.build(rgba(colour))


def _wake(bow: float, half_beam: float, length: float, radius: float) -> Mesh:
    half = np.array(_FOAM)
    across, whiteness = np.concatenate([half[:0:-1] * (-1, 1), half]).T
    shares = np.linspace(0, 1, 15)[:, None] ** 1.6
    astern = shares * length
    x = across * (half_beam * 1.15 * np.minimum(0.25 - 2 * astern / bow, 1) + _SPREAD * astern)
    angle = (astern + bow - 0.5) / radius
    grid = np.stack(
        [(radius + x) * np.cos(angle) - radius, np.full_like(x, 0.15), (radius + x) * np.sin(angle)], -1
    )
    colours = np.ones((*x.shape, 4))
    colours[..., 3] = whiteness * (1 - shares) ** 1.5
    return Mesh.of(cut_cells(grid), cut_cells(colours))


def _hull(length: float, beam: float, freeboard: float, paint: Floats, deck: Floats) -> Mesh:
    rings = []
    for along, wide, high in _STATIONS:
        x = wide * beam / 2
        y = high * freeboard
        z = (along - 0.5) * length
        overhang = (1 - along) ** 4 * freeboard
        side = [(x, y, z), (x * 0.98, y * 0.76, z + overhang / 4), (x * 0.8, -0.5, z + overhang)]
        rings.append([(0, y, z), *side, *((-x, y, z) for x, y, z in reversed(side))])
    return loft(rings, np.array([deck, WHITE, paint, paint, paint, WHITE, deck]))


def _lamps(mast: float, half_beam: float, height: float) -> list[Light]:
    return [
        Light((0, mast, 0), lights.WHITE, 1.2),
        Light((-half_beam, height, -1), lights.RED),
        Light((half_beam, height, -1), lights.GREEN),
    ]


def _yacht(paint: Floats) -> Vehicle:
    main = fan([(0.9, 7, 1.6), (0, 16.5, -0.8), (0, 2.6, -0.8), (1.9, 2.7, 5.6)], WHITE)
    jib = fan([(1.9, 6, -3.4), (0, 15, -1), (0, 1.8, -6.8), (2.3, 2, -0.6)], paint)
    rig = [
        rod((0, 1, -0.8), (0, 16.8, -0.8), 0.13, _DARK, 4),
        rod((0, 2.6, -0.8), (1.9, 2.7, 5.6), 0.1, _DARK, 4),
    ]
    house = cabin(2.3, 5, ((0.45, GLASS), (0.25, WHITE)), 0.9).moved(y=1.2)
    sails = joined([main, jib]).two_sided()
    # Light comes through canvas, so both sides are lit much as if they faced the sky.
    sails = replace(
        sails, normals=unit(sails.face_normals() + np.array((0, 2, 0)))[:, None].repeat(3, axis=1)
    )
    mesh = joined([flat_shaded(_hull(14, 4, 1.2, paint, _TEAK), house, *rig), sails])
    return Vehicle(
        "boat",
        mesh.turned(-11, "z"),
        _SEEN_WITHIN,
        [Light((3.2, 16.6, -0.8), lights.WHITE, 1.2), *_lamps(2.5, 2, 1.5)],
    )


def _launch(paint: Floats) -> Vehicle:
    screen = cabin(2.8, 4.6, ((0.35, WHITE), (0.75, GLASS), (0.15, WHITE)), 1.1).moved(0, 1.2, -0.2)
    seat = block(2.4, 0.5, 1, _ORANGE).moved(0, 1.2, 4)
    mesh = flat_shaded(_hull(11, 3.6, 1.2, paint, WHITE), screen, seat)
    return Vehicle("boat", mesh.turned(3, "x"), _SEEN_WITHIN, _lamps(3.2, 1.6, 1.8))


def _trawler(paint: Floats) -> Vehicle:
    house = cabin(4, 5.5, ((1.9, WHITE), (0.9, GLASS), (0.4, _ORANGE)), 0.1).moved(0, 2.1, -2.5)
    boom = rod((0, 3.5, 1.5), (5.5, 8, 4), 0.14, _ORANGE, 4).with_mirror_image()
    gear = [
        rod((0, 2, 1.2), (0, 10.5, 1.2), 0.18, WHITE, 4),
        block(3, 0.9, 3.4, rgba("#3c8f7c")).moved(0, 2, 6),
    ]
    return Vehicle(
        "boat",
        flat_shaded(_hull(20, 6.4, 2.1, paint, _TEAK), house, boom, *gear),
        _SEEN_WITHIN,
        _lamps(10.8, 2.2, 4.6),
    )


def _ferry(paint: Floats) -> Vehicle:
    deck = ((1, WHITE), (1, GLASS), (0.6, WHITE))
    funnel = lathe(
        ((1.9, 0), (1.7, 3), (1.6, 4), (1.55, 4.8), (0, 4.8)),
        8,
        np.array([_ORANGE, WHITE, _DARK, _DARK])[:, None],
    )
    lifeboat = _hull(5, 1.8, 0.9, _ORANGE, _ORANGE)
    parts = [
        _hull(56, 12.5, 3.8, paint, rgba("#6fa58b")),
        cabin(10.6, 36, deck, 0.3).moved(0, 3.8, 3),
        cabin(7.6, 25, deck, 0.4).moved(0, 6.4, 0.5),
        cabin(9.5, 5.5, deck, 0.3).moved(0, 9, -7),
        funnel.scaled(1, 1, 1.5).moved(0, 9, 5),
        rod((0, 11.5, -6), (0, 16, -5.5), 0.18, WHITE, 4),
        *(lifeboat.moved(4.7, 7, z).with_mirror_image() for z in (0, 6.5)),
    ]
    windows = [Light((x, 5.3, z), lights.WARM, 1.3) for x in (-5.4, 5.4) for z in range(-11, 20, 5)]
    masthead = Light((0, 16.2, -5.5), lights.WHITE, 1.6)
    return Vehicle("ferry", flat_shaded(*parts), 4000, [masthead, *_lamps(12.2, 5, 10.5)[1:], *windows])


YACHT = Boat(4.5, _yacht)
LAUNCH = Boat(13, _launch)
TRAWLER = Boat(4.5, _trawler)
FERRY = Boat(8.5, _ferry)
