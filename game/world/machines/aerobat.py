"""The simulator's aircraft: a single-seat aerobatic monoplane."""

from functools import lru_cache

import numpy as np

from components.liveries import NO_LIVERY, Livery
from game.world.machines.airframe import (
    BODY_SIDES,
    KEPT_LIVERIES,
    TYRE,
    Aircraft,
    Paint,
    body,
    hinged,
    outline_shadow,
    propeller,
    round_body,
    split_trailing_edge,
    wheel,
    wing,
)
from game.world.mesh import Mesh, joined, lathe, rgba, rod

LIVERY = Livery(body="#e5372b", wings="#f7f7f4", trim="#e5372b", stripe="#17264a")
#: Those of a formation.
LIVERIES = (LIVERY, *(Livery(code, trim=code) for code in ("#ff8a1e", "#1f6fe0", "#f5c21b", "#f5c21b")))
_WHITE = rgba("#f7f7f4")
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


@lru_cache(KEPT_LIVERIES)
def aerobat(livery: Livery = NO_LIVERY, close_up: bool = False) -> Aircraft:
    """Close up, its wheels have hubs and its surfaces move."""
    paint = Paint.of(livery.over(LIVERY))
    parts = [
        _fuselage(paint),
        body(_CANOPY, np.array([_GLASS, _GLASS, _GLASS, _GLASS, paint.body])[:, None], sides=12),
        round_body(_SPINNER, _WHITE),
        _landing_gear(paint, close_up).with_mirror_image(),
        rod((0, -0.1, 3.2), (0, -0.36, 3.6), 0.025, TYRE),
        _wheel(0.09, 0.035, close_up).moved(0, -0.38, 3.62),
    ]
    right_wing, aileron = _main_wing(paint)
    tailplane, elevator = _tailplane(paint)
    fin, rudder = _fin(paint)
    parts += [right_wing.with_mirror_image(), tailplane.with_mirror_image(), fin.turned(90, "z")]
    surfaces = (
        hinged(aileron, (2.65, -0.15, -0.2), "x", (0, 0, 0.6)),
        hinged(aileron.scaled(-1, 1, 1), (-2.65, -0.15, -0.2), "x", (0, 0, -0.6)),
        hinged(elevator.with_mirror_image(), (0, 0.2, 3.47), "x", (-0.7, 0, 0)),
        hinged(rudder.turned(90, "z"), (0, 0.8, 3.7), "y", (0, -0.6, 0)),
    )
    shadow = outline_shadow(
        ((0.1, -3), (0.5, -2.3), (0.5, -1.35)),
        ((0.5, -1.35), (3.9, -1), (3.9, -0.1), (0.45, 0.55)),
        ((0.45, 0.55), (0.18, 2.75)),
        ((0.18, 2.75), (1.5, 3.1), (1.5, 3.6), (0.1, 3.75)),
    )
    aircraft = Aircraft(joined(parts), propeller(1.05, 3, _WHITE), -2.76, shadow, (10.4, 1.12), surfaces)
    return aircraft if close_up else aircraft.rigid()


def _fuselage(paint: Paint) -> Mesh:
    panels = np.tile(paint.wings, (len(_FUSELAGE) - 1, BODY_SIDES, 1))
    panels[:, [0, 1, 2, -1, -2, -3]] = paint.body
    panels[:, [4, -5]] = paint.stripe
    panels[:3] = paint.body
    panels[0] = TYRE
    panels[[3, 8]] = paint.wings
    return body(_FUSELAGE, panels)


def _main_wing(paint: Paint) -> tuple[Mesh, Mesh]:
    _, plain, trim, stripe = paint
    spans = (0.3, 1.5, 1.95, 2.1, 2.35, 2.5, 3.1, 3.8)
    stations = [(x, -0.22 + 0.025 * x, -1.4 + 0.1 * x, 2.02 - 0.28 * x, 0.32 - 0.05 * x) for x in spans]
    stations += [(3.94, -0.12, -0.9, 0.75, 0.07), (3.98, -0.12, -0.7, 0.45, 0.005)]
    top = np.array([plain, trim, plain, stripe, plain, trim, trim, stripe, stripe])
    underside = np.array([plain, stripe, *[plain] * 4, stripe, stripe, stripe])  # Tells which side is up.
    panels = np.repeat(top[:, None], 8, axis=1)
    panels[:, 3:5] = trim
    panels[:, 5:] = underside[:, None]
    panels[1:7, 0, :3] *= 0.86  # The aileron.
    return split_trailing_edge(wing(stations, panels), slice(1, 7))


def _tailplane(paint: Paint) -> tuple[Mesh, Mesh]:
    stations = [(x, 0.2, 2.7 + 0.27 * x, 1.05 - 0.34 * x, 0.1 - 0.03 * x) for x in (0, 0.75, 0.9, 1.45)]
    colours = np.array([paint.wings, paint.stripe, paint.trim, paint.trim])[:, None]
    return split_trailing_edge(wing([*stations, (1.54, 0.2, 3.25, 0.3, 0.005)], colours), slice(None))


def _fin(paint: Paint) -> tuple[Mesh, Mesh]:
    """Lying on its side."""
    stations = [
        (up, 0, 2.55 + 0.52 * up, 1.5 - 0.58 * up, 0.12 - 0.04 * up) for up in (0.1, 0.75, 0.95, 1.08, 1.45)
    ]
    colours = np.array([paint.body, paint.wings, paint.stripe, paint.trim, paint.trim])[:, None]
    return split_trailing_edge(wing([*stations, (1.54, 0, 3.5, 0.4, 0.005)], colours), slice(None))


def _landing_gear(paint: Paint, close_up: bool) -> Mesh:
    spat = body(
        (
            (-0.45, 0.01, -0.02, 0.02),
            (-0.3, 0.1, -0.12, 0.13),
            (0, 0.13, -0.14, 0.19),
            (0.6, 0.01, -0.03, 0.05),
        ),
        paint.trim,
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
