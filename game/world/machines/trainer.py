"""Real flight's trainer: a high-wing four-seater with struts and a nose wheel."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from components.liveries import NO_LIVERY, Livery
from game.world.machines.airframe import (
    KEPT_LIVERIES,
    TYRE,
    Aircraft,
    Paint,
    Surface,
    body,
    outline_shadow,
    propeller,
    round_body,
    wheel,
    wing,
)
from game.world.mesh import Mesh, joined, rgba, rod

LIVERY = Livery(body="#f7f7f4", wings="#f7f7f4", trim="#d92f2a", stripe="#1b2f5e")
_HUB = rgba("#f7f7f4")
_GLASS = rgba("#24496f")
_METAL = rgba("#c3cad1")
_SIDES = 24
#: The wing's height, and where its fixed part begins and ends.
_WING = 0.93
_LEADING_EDGE = -0.55
_HINGE = 0.66

_FUSELAGE = (
    (-2.26, 0.02, -0.04, 0.0),
    (-2.25, 0.36, -0.24, 0.14),
    (-2.05, 0.46, -0.44, 0.22),
    (-1.55, 0.53, -0.58, 0.29),
    (-1.12, 0.56, -0.64, 0.34),  # The windscreen's foot.
    (-0.55, 0.58, -0.66, 0.88),
    (-0.46, 0.58, -0.66, 0.92),
    (0.36, 0.58, -0.65, 0.93),  # The door post.
    (0.46, 0.58, -0.64, 0.93),
    (1.08, 0.53, -0.57, 0.9),
    (1.2, 0.51, -0.55, 0.84),  # The rear window.
    (1.9, 0.41, -0.43, 0.44),
    (3.2, 0.27, -0.24, 0.37),
    (4.6, 0.12, -0.06, 0.31),
    (5.2, 0.01, 0.08, 0.24),
)


@lru_cache(KEPT_LIVERIES)
def trainer(livery: Livery = NO_LIVERY) -> Aircraft:
    paint = Paint.of(livery.over(LIVERY))
    spinner = round_body(((-2.66, 0.005), (-2.54, 0.1), (-2.25, 0.17)), paint.trim)
    right_side = joined([_wing(paint), _tailplane(paint), _main_leg(paint)])
    nose_leg = joined(
        [rod((0, -0.5, -1.5), (0, -0.95, -1.58), 0.04, _METAL), _spat(paint).moved(0, -0.98, -1.58)]
    )
    parts = [_fuselage(paint), right_side.with_mirror_image(), spinner, _fin(paint), nose_leg]
    aileron = _surface(1.15, 0.34, paint.trim)
    flap = _surface(1.1, 0.42, paint.wings)
    rudder = wing([(0, 0, 0, 0.55, 0.07), (1.3, 0, 0.4, 0.3, 0.05), (1.36, 0, 0.45, 0.2, 0.005)], paint.trim)
    surfaces = (
        Surface(aileron, (4.02, _WING + 0.05, _HINGE), "x", (0, 0, 0.6)),
        Surface(aileron, (-4.02, _WING + 0.05, _HINGE), "x", (0, 0, -0.6)),
        Surface(_surface(1.7, 0.42, paint.trim), (0, 0.2, 4.78), "x", (-0.7, 0, 0)),
        Surface(rudder.turned(90, "z"), (0, 0.36, 4.8), "y", (0, -0.6, 0)),
    )
    flaps = tuple(Surface(flap, (x, _WING, _HINGE), "x", (0, 0, 0)) for x in (-1.72, 1.72))
    shadow = outline_shadow(
        ((0.3, -2.4), (0.56, -1.3), (0.58, -0.55)),
        ((2.8, -0.55), (5.5, -0.25), (5.5, 0.9), (2.8, 1.08)),
        ((0.53, 1.08), (0.18, 4.05)),
        ((0.18, 4.05), (1.7, 4.4), (1.7, 5.1), (0.1, 5.2)),
    )
    return Aircraft(joined(parts), propeller(0.95, 2, _HUB), -2.38, shadow, (0, 1.2), surfaces, flaps=flaps)


def _fuselage(paint: Paint) -> Mesh:
    """From inside, its skin faces away and is not drawn, which is what lets the pilot see out."""
    half = np.tile(paint.body, (len(_FUSELAGE) - 1, _SIDES // 2, 1))
    half[:, 6] = paint.trim
    half[:, 7] = paint.stripe
    half[1:4, :2] = paint.stripe
    half[0] = TYRE
    half[4, :5] = _GLASS
    half[[6, 8], 2:5] = _GLASS
    half[10, :3] = _GLASS
    return body(_FUSELAGE, np.concatenate([half, half[:, ::-1]], axis=1), _SIDES, roundness=0.6)


def _wing(paint: Paint) -> Mesh:
    def station(x: float) -> tuple[float, float, float, float, float]:
        out = max(x - 2.8, 0)
        front = _LEADING_EDGE + 0.11 * out
        return x, _WING + 0.04 * out, front, _HINGE + 0.1 - front, 0.22 - 0.03 * out

    stations = [station(x) for x in (0, 2.8, 4.2, 4.35, 4.5, 5.2)]
    stations += [
        (5.22, 1.03, -0.28, 1.26, 0.14),
        (5.44, 1.04, -0.18, 1.1, 0.09),
        (5.5, 1.05, 0.1, 0.7, 0.005),
    ]
    colours = np.array(
        [paint.wings, paint.wings, paint.stripe, paint.wings, paint.trim, paint.trim, paint.trim, paint.trim]
    )[:, None]
    roof = wing([(0, _WING - 0.01, 0.3, 0.8, 0.1), (0.6, _WING - 0.01, 0.3, 0.8, 0.1)], paint.wings)
    strut = rod((0.54, -0.45, -0.4), (2.7, _WING - 0.05, -0.2), 0.04, paint.wings)
    return joined([wing(stations, colours), roof, strut])


def _tailplane(paint: Paint) -> Mesh:
    stations = [(0, 0.2, 4.0, 0.85, 0.1), (1.6, 0.2, 4.38, 0.47, 0.06), (1.7, 0.2, 4.55, 0.3, 0.005)]
    return wing(stations, paint.wings)


def _fin(paint: Paint) -> Mesh:
    edges = ((0.3, 2.4, 0.06), (0.56, 3.85, 0.1), (1.0, 4.2, 0.09), (1.14, 4.31, 0.09), (1.66, 4.72, 0.06))
    stations = [(up, 0, front, 4.76 + 0.31 * up - front, thick) for up, front, thick in edges]
    colours = np.array([paint.body, paint.body, paint.stripe, paint.trim, paint.trim])[:, None]
    return wing([*stations, (1.72, 0, 4.9, 0.38, 0.005)], colours).turned(90, "z")


def _surface(half_span: float, chord: float, colour: ArrayLike) -> Mesh:
    """Hinged along the x axis."""
    shares = ((-1, 0.005), (-0.98, 0.07), (0.98, 0.07), (1, 0.005))
    return wing([(out * half_span, 0, 0, chord, thickness) for out, thickness in shares], colour)


def _spat(paint: Paint) -> Mesh:
    stations = (
        (-0.42, 0.01, 0, 0.04),
        (-0.28, 0.11, -0.1, 0.17),
        (0, 0.14, -0.11, 0.24),
        (0.62, 0.01, 0.02, 0.1),
    )
    return joined([body(stations, paint.trim, 8), wheel(0.22, 0.08, _HUB)])


def _main_leg(paint: Paint) -> Mesh:
    return joined(
        [rod((0.4, -0.58, 0.2), (1.1, -0.92, 0.3), 0.04, paint.body), _spat(paint).moved(1.18, -0.98, 0.3)]
    )
