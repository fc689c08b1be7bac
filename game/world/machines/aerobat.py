"""The simulator's aircraft: a single-seat aerobatic monoplane."""

from functools import cache

import numpy as np

from components.terrain import Floats
from game.world.machines.airframe import (
    BODY_SIDES,
    TYRE,
    Aircraft,
    body,
    outline_shadow,
    propeller,
    wheel,
    wing,
)
from game.world.mesh import Mesh, joined, lathe, rgba, rod

LIVERIES = ("#e5372b", "#ff8a1e", "#1f6fe0", "#f5c21b", "#f5c21b")
_WHITE = rgba("#f7f7f4")
_NAVY = rgba("#17264a")
_GLASS = rgba("#1d3f66")

_FUSELAGE = (
    (-2.62, 0.02, -0.02, 0.02),
    (-2.6, 0.36, -0.27, 0.23),
    (-2.35, 0.47, -0.42, 0.32),
    (-1.6, 0.5, -0.53, 0.39),
    (-1.45, 0.5, -0.54, 0.4),
    (-0.6, 0.49, -0.56, 0.43),
    (0.5, 0.44, -0.52, 0.45),
    (1.4, 0.35, -0.42, 0.5),
    (2.2, 0.24, -0.3, 0.41),
    (2.45, 0.21, -0.26, 0.38),
    (3.3, 0.1, -0.13, 0.28),
    (3.8, 0.01, -0.04, 0.2),
)
_CANOPY = (
    (-0.75, 0.03, 0.3, 0.42),
    (-0.4, 0.26, 0.15, 0.68),
    (0.15, 0.34, 0.1, 0.88),
    (0.7, 0.32, 0.1, 0.87),
    (1.25, 0.22, 0.2, 0.69),
    (1.8, 0.03, 0.35, 0.47),
)
_SPINNER = ((-3.12, 0.005), (-3.02, 0.1), (-2.82, 0.19), (-2.6, 0.22))


@cache
def aerobat(livery: str = LIVERIES[0], close_up: bool = False) -> Aircraft:
    paint = rgba(livery)
    parts = [
        _fuselage(paint),
        body(_CANOPY, np.array([_GLASS, _GLASS, _GLASS, _GLASS, paint])[:, None], sides=12),
        body([(z, radius, -radius, radius) for z, radius in _SPINNER], _WHITE, sides=10),
        joined([_main_wing(paint), _tailplane(paint), _landing_gear(paint, close_up)]).with_mirror_image(),
        _fin(paint),
        rod((0, -0.1, 3.2), (0, -0.36, 3.6), 0.025, TYRE),
        _wheel(0.09, 0.035, close_up).moved(0, -0.38, 3.62),
    ]
    shadow = outline_shadow(
        ((0.1, -3), (0.5, -2.3), (0.5, -1.35)),
        ((0.5, -1.35), (3.9, -1), (3.9, -0.1), (0.45, 0.55)),
        ((0.45, 0.55), (0.18, 2.75)),
        ((0.18, 2.75), (1.5, 3.1), (1.5, 3.6), (0.1, 3.75)),
    )
    return Aircraft(joined(parts), propeller(1.05, 3, _WHITE), -2.76, shadow, stance=(10.4, 1.12))


def _fuselage(paint: Floats) -> Mesh:
    panels = np.tile(_WHITE, (len(_FUSELAGE) - 1, BODY_SIDES, 1))
    panels[:, [0, 1, 2, -1, -2, -3]] = paint
    panels[:, [4, -5]] = _NAVY
    panels[:3] = paint
    panels[0] = TYRE
    panels[3] = _WHITE
    panels[8] = _WHITE
    return body(_FUSELAGE, panels)


def _main_wing(paint: Floats) -> Mesh:
    spans = (0.3, 1.5, 1.95, 2.1, 2.35, 2.5, 3.1, 3.8)
    stations = [(x, -0.22 + 0.025 * x, -1.4 + 0.1 * x, 2.02 - 0.28 * x, 0.32 - 0.05 * x) for x in spans]
    stations += [(3.94, -0.12, -0.9, 0.75, 0.07), (3.98, -0.12, -0.7, 0.45, 0.005)]
    top = np.array([_WHITE, paint, _WHITE, _NAVY, _WHITE, paint, paint, _NAVY, _NAVY])
    panels = np.repeat(top[:, None], 8, axis=1)
    panels[:, 3:5] = paint
    panels[:, 5:] = np.array([_WHITE, _NAVY, *[_WHITE] * 4, _NAVY, _NAVY, _NAVY])[
        :, None
    ]  # Tells which side is up.
    panels[1:7, 0, :3] *= 0.86  # The aileron.
    return wing(stations, panels)


def _tailplane(paint: Floats) -> Mesh:
    stations = [(x, 0.2, 2.7 + 0.27 * x, 1.05 - 0.34 * x, 0.1 - 0.03 * x) for x in (0, 0.75, 0.9, 1.45)]
    return wing([*stations, (1.54, 0.2, 3.25, 0.3, 0.005)], np.array([_WHITE, _NAVY, paint, paint])[:, None])


def _fin(paint: Floats) -> Mesh:
    stations = [
        (up, 0, 2.55 + 0.52 * up, 1.5 - 0.58 * up, 0.12 - 0.04 * up) for up in (0.1, 0.75, 0.95, 1.08, 1.45)
    ]
    colours = np.array([paint, _WHITE, _NAVY, paint, paint])[:, None]
    return wing([*stations, (1.54, 0, 3.5, 0.4, 0.005)], colours).turned(90, "z")


def _landing_gear(paint: Floats, close_up: bool) -> Mesh:
    spat = body(
        (
            (-0.45, 0.01, -0.02, 0.02),
            (-0.3, 0.1, -0.12, 0.13),
            (0, 0.13, -0.14, 0.19),
            (0.6, 0.01, -0.03, 0.05),
        ),
        paint,
        8,
    )
    foot = joined([spat, _wheel(0.2, 0.07, close_up).moved(y=-0.08)]).moved(0.92, -1.12, -1.45)
    return joined([rod((0.25, -0.45, -1.3), (0.88, -1.05, -1.45), 0.045, _WHITE), foot])


def _wheel(radius: float, half_width: float, close_up: bool) -> Mesh:
    """In flight so little of it shows that it needs no hub."""
    if close_up:
        return wheel(radius, half_width, _WHITE)
    profile = ((0, -half_width), (radius, 0), (0, half_width))
    return lathe(profile, 8, TYRE).turned(90, "z").faceted()
