"""The island's aircraft: an open-cockpit biplane with a radial engine."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from components.liveries import NO_LIVERY, Livery
from game.world.machines.airframe import (
    BODY_SIDES,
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

LIVERY = Livery(body="#1f5fbf", wings="#ffc526", trim="#dc3a2c", stripe="#f7f5ee")
_SCARF = rgba("#f7f5ee")
_METAL = rgba("#c3cad1")
_LEATHER = rgba("#6d4527")
_SKIN = rgba("#e8b48c")
_UPPER = 1.3
_LOWER = -0.48

_FUSELAGE = (
    (-2.3, 0.02, -0.02, 0.02),
    (-2.42, 0.46, -0.46, 0.46),
    (-2.3, 0.6, -0.6, 0.6),
    (-1.75, 0.62, -0.62, 0.62),
    (-1.7, 0.53, -0.56, 0.52),
    (-0.6, 0.52, -0.6, 0.52),
    (0.35, 0.49, -0.57, 0.5),
    (1.15, 0.42, -0.48, 0.52),
    (2, 0.3, -0.34, 0.42),
    (2.3, 0.26, -0.29, 0.38),
    (3.2, 0.11, -0.13, 0.26),
    (3.55, 0.01, -0.06, 0.2),
)


@lru_cache(KEPT_LIVERIES)
def biplane(livery: Livery = NO_LIVERY) -> Aircraft:
    paint = Paint.of(livery.over(LIVERY))
    right_side = joined(
        [
            _wing(paint, _UPPER, -1.4, 4.3, 0),
            _wing(paint, _LOWER, -0.95, 3.9, 0.3),
            _tailplane(paint),
            _rigging(paint),
            _gear(paint),
        ]
    )
    spinner = round_body(((-2.85, 0.005), (-2.72, 0.12), (-2.4, 0.18)), paint.trim)
    fin = wing(
        [(0.1, 0, 2.35, 1.1, 0.1), (0.9, 0, 2.75, 0.7, 0.08), (1.35, 0, 3.2, 0.25, 0.01)], paint.wings
    ).turned(90, "z")
    parts = [
        _fuselage(paint),
        right_side.with_mirror_image(),
        spinner,
        fin,
        wheel(0.11, 0.04, paint.stripe).moved(0, -0.3, 3.25),
    ]
    aileron = _flap(0.85, 0.42, paint.trim)
    rudder = _flap(
        0.72, 0.62, np.array([paint.trim, paint.stripe, paint.trim, paint.stripe, paint.trim])[:, None]
    ).turned(90, "z")
    # A surface's gains are its trailing edge's swing for each degree a second of pitch, yaw and roll.
    surfaces = (
        Surface(aileron, (2.5, _LOWER, 0.38), "x", (0, 0, 0.8)),
        Surface(aileron, (-2.5, _LOWER, 0.38), "x", (0, 0, -0.8)),
        Surface(_flap(1.5, 0.5, paint.trim), (0, 0.22, 3.38), "x", (-0.7, 0, 0)),
        Surface(rudder, (0, 0.68, 3.45), "y", (0, -0.6, 0)),
    )
    shadow = outline_shadow(
        ((0.5, -2.5), (0.6, -1.4)),
        ((3.9, -1.4), (4.3, -0.7), (3.8, 0.7), (0.45, 0.7)),
        ((0.45, 0.7), (0.2, 2.6)),
        ((0.2, 2.6), (1.5, 3), (1.5, 3.8)),
    )
    return Aircraft(
        joined(parts), propeller(1.25, 2, paint.wings), -2.58, shadow, (11.5, 1.2), surfaces, _pilot()
    )


def _fuselage(paint: Paint) -> Mesh:
    panels = np.tile(paint.body, (len(_FUSELAGE) - 1, BODY_SIDES, 1))
    panels[:, [4, -5]] = paint.stripe
    panels[0] = TYRE
    panels[1:3] = _METAL
    panels[3] = TYRE
    panels[8] = paint.trim
    panels[6, [0, 1, -1, -2]] = _LEATHER
    return body(_FUSELAGE, panels)


def _pilot() -> Mesh:
    head = round_body(
        ((-0.17, 0.01), (-0.11, 0.13), (0, 0.17), (0.12, 0.13), (0.18, 0.01)),
        np.array([_SKIN, _LEATHER, _LEATHER, _LEATHER])[:, None],
        8,
    )
    scarf = wing([(-0.07, 0, 0, 0.9, 0.02), (0.07, 0.05, 0, 0.8, 0.02)], _SCARF).moved(0.08, -0.1, 0.1)
    return joined([head, scarf]).moved(0, 0.72, 0.8)


def _wing(paint: Paint, height: float, leading_edge: float, span: float, root: float) -> Mesh:
    chord = 1.5 if height > 0 else 1.33
    stations = [
        (x, height, leading_edge, chord, 0.17)
        for x in (root, span - 1.5, span - 1.2, span - 0.9, span - 0.55)
    ]
    stations += [
        (span - 0.15, height, leading_edge + 0.2, chord - 0.4, 0.11),
        (span, height, leading_edge + 0.5, chord - 1, 0.01),
    ]
    return wing(
        stations,
        np.array([paint.wings, paint.body, paint.stripe, paint.trim, paint.wings, paint.wings])[:, None],
    )


def _tailplane(paint: Paint) -> Mesh:
    return wing(
        [(0, 0.22, 2.45, 0.93, 0.09), (1.1, 0.22, 2.75, 0.63, 0.07), (1.5, 0.22, 3.1, 0.28, 0.01)],
        paint.wings,
    )


def _flap(half_span: float, chord: float, colours: ArrayLike) -> Mesh:
    """A control surface, hinged along the x axis."""
    shares = ((-1, 0.55), (-0.7, 1), (-0.25, 1), (0.25, 1), (0.7, 1), (1, 0.55))
    return wing([(out * half_span, 0, 0, chord * size, 0.06) for out, size in shares], colours)


def _rigging(paint: Paint) -> Mesh:
    struts = [
        rod((2.7, _LOWER, low), (2.85, _UPPER, high), 0.04, paint.stripe)
        for low, high in ((-0.7, -1.1), (0.1, -1.1), (0.1, -0.25))
    ]
    struts += [rod((0.42, 0.3, z), (0.72, _UPPER, z), 0.028, paint.stripe) for z in (-1.15, -0.3)]
    wires = [
        rod((0.55, _LOWER, -0.7), (2.85, _UPPER, -1.1), 0.011, _METAL, 3),
        rod((0.72, _UPPER, -1.1), (2.7, _LOWER, -0.7), 0.011, _METAL, 3),
    ]
    return joined([*struts, *wires])


def _gear(paint: Paint) -> Mesh:
    legs = [rod((0.32, -0.48, z), (0.95, -1.15, -1.3), 0.045, paint.body) for z in (-1.5, -0.8)]
    return joined([*legs, wheel(0.35, 0.11, paint.wings).moved(1.04, -1.15, -1.3)])
