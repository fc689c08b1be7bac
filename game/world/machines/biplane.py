"""The island's aircraft: an open-cockpit biplane with a radial engine."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from game.world.machines.airframe import (
    BODY_SIDES,
    TYRE,
    Aircraft,
    Surface,
    body,
    outline_shadow,
    propeller,
    wheel,
    wing,
)
from game.world.mesh import Mesh, joined, rgba, rod

_YELLOW, _BLUE, _RED, _WHITE = (rgba(code) for code in ("#ffc526", "#1f5fbf", "#dc3a2c", "#f7f5ee"))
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


@cache
def biplane() -> Aircraft:
    right_side = joined(
        [_wing(_UPPER, -1.4, 4.3, 0), _wing(_LOWER, -0.95, 3.9, 0.3), _tailplane(), _rigging(), _gear()]
    )
    spinner = body(
        [(z, size, -size, size) for z, size in ((-2.85, 0.005), (-2.72, 0.12), (-2.4, 0.18))], _RED, 10
    )
    fin = wing(
        [(0.1, 0, 2.35, 1.1, 0.1), (0.9, 0, 2.75, 0.7, 0.08), (1.35, 0, 3.2, 0.25, 0.01)], _YELLOW
    ).turned(90, "z")
    parts = [
        _fuselage(),
        right_side.with_mirror_image(),
        spinner,
        fin,
        wheel(0.11, 0.04, _WHITE).moved(0, -0.3, 3.25),
    ]
    aileron = _flap(0.95, 0.42, _RED)
    rudder = _flap(0.72, 0.62, np.array([_RED, _WHITE, _RED, _WHITE, _RED])[:, None]).turned(90, "z")
    # A surface's gains are its trailing edge's swing for each degree a second of pitch, yaw and roll.
    surfaces = (
        Surface(aileron, (2.75, _LOWER, 0.38), "x", (0, 0, 0.8)),
        Surface(aileron, (-2.75, _LOWER, 0.38), "x", (0, 0, -0.8)),
        Surface(_flap(1.5, 0.5, _RED), (0, 0.22, 3.38), "x", (-0.7, 0, 0)),
        Surface(rudder, (0, 0.68, 3.45), "y", (0, -0.6, 0)),
    )
    shadow = outline_shadow(
        ((0.5, -2.5), (0.6, -1.4)),
        ((3.9, -1.4), (4.3, -0.7), (3.8, 0.7), (0.45, 0.7)),
        ((0.45, 0.7), (0.2, 2.6)),
        ((0.2, 2.6), (1.5, 3), (1.5, 3.8)),
    )
    return Aircraft(
        joined(parts), propeller(1.25, 2, _YELLOW), -2.58, shadow, (11.5, 1.2), surfaces, _pilot()
    )


def _fuselage() -> Mesh:
    panels = np.tile(_BLUE, (len(_FUSELAGE) - 1, BODY_SIDES, 1))
    panels[:, [4, -5]] = _WHITE
    panels[0] = TYRE
    panels[1:3] = _METAL
    panels[3] = TYRE
    panels[8] = _RED
    panels[6, [0, 1, -1, -2]] = _LEATHER
    return body(_FUSELAGE, panels)


def _pilot() -> Mesh:
    head = body(
        [
            (z, size, -size, size)
            for z, size in ((-0.17, 0.01), (-0.11, 0.13), (0, 0.17), (0.12, 0.13), (0.18, 0.01))
        ],
        np.array([_SKIN, _LEATHER, _LEATHER, _LEATHER])[:, None],
        8,
    )
    scarf = wing([(-0.07, 0, 0, 0.9, 0.02), (0.07, 0.05, 0, 0.8, 0.02)], _WHITE).moved(0.08, -0.1, 0.1)
    return joined([head, scarf]).moved(0, 0.72, 0.8)


def _wing(height: float, leading_edge: float, span: float, root: float) -> Mesh:
    chord = 1.5 if height > 0 else 1.33
    stations = [
        (x, height, leading_edge, chord, 0.17)
        for x in (root, span - 1.5, span - 1.2, span - 0.9, span - 0.55)
    ]
    stations += [
        (span - 0.15, height, leading_edge + 0.2, chord - 0.4, 0.11),
        (span, height, leading_edge + 0.5, chord - 1, 0.01),
    ]
    return wing(stations, np.array([_YELLOW, _BLUE, _WHITE, _RED, _YELLOW, _YELLOW])[:, None])


def _tailplane() -> Mesh:
    return wing(
        [(0, 0.22, 2.45, 0.93, 0.09), (1.1, 0.22, 2.75, 0.63, 0.07), (1.5, 0.22, 3.1, 0.28, 0.01)], _YELLOW
    )


def _flap(half_span: float, chord: float, colours: ArrayLike) -> Mesh:
    """A control surface, hinged along the x axis."""
    shares = ((-1, 0.55), (-0.7, 1), (-0.25, 1), (0.25, 1), (0.7, 1), (1, 0.55))
    return wing([(out * half_span, 0, 0, chord * size, 0.06) for out, size in shares], colours)


def _rigging() -> Mesh:
    struts = [
        rod((2.7, _LOWER, low), (2.85, _UPPER, high), 0.04, _WHITE)
        for low, high in ((-0.7, -1.1), (0.1, -1.1), (0.1, -0.25))
    ]
    struts += [rod((0.42, 0.3, z), (0.72, _UPPER, z), 0.028, _WHITE) for z in (-1.15, -0.3)]
    wires = [
        rod((0.55, _LOWER, -0.7), (2.85, _UPPER, -1.1), 0.011, _METAL, 3),
        rod((0.72, _UPPER, -1.1), (2.7, _LOWER, -0.7), 0.011, _METAL, 3),
    ]
    return joined([*struts, *wires])


def _gear() -> Mesh:
    legs = [rod((0.32, -0.48, z), (0.95, -1.15, -1.3), 0.045, _BLUE) for z in (-1.5, -0.8)]
    return joined([*legs, wheel(0.35, 0.11, _YELLOW).moved(1.04, -1.15, -1.3)])
