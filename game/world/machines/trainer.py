"""Real flight's trainer: a high-wing four-seater with struts and a nose wheel."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from game.world.machines.airframe import (
    TYRE,
    Aircraft,
    Surface,
    body,
    outline_shadow,
    propeller,
    wheel,
    wing,
)
from game.world.mesh import Mesh, fan, joined, rgba, rod

_WHITE, _RED, _NAVY, _GLASS = (rgba(code) for code in ("#f7f7f4", "#d92f2a", "#1b2f5e", "#24496f"))
_METAL = rgba("#c3cad1")
_PANEL = rgba("#59616e")
_TRIM = rgba("#b9ab94")
_SIDES = 24
#: The wing's height, and where its fixed part begins and ends.
_WING, _LEADING_EDGE, _HINGE = 0.93, -0.55, 0.66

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


@cache
def trainer() -> Aircraft:
    spinner = body([(z, r, -r, r) for z, r in ((-2.66, 0.005), (-2.54, 0.1), (-2.25, 0.17))], _RED, 10)
    right_side = joined([_wing(), _tailplane(), _main_leg(), _cabin_side()])
    nose_leg = joined([rod((0, -0.5, -1.5), (0, -0.95, -1.58), 0.04, _METAL), _spat().moved(0, -0.98, -1.58)])
    parts = [_fuselage(), right_side.with_mirror_image(), spinner, _fin(), nose_leg, _panel()]
    aileron = _surface(1.15, 0.34, _RED)
    flap = _surface(1.1, 0.42, _WHITE)
    rudder = wing([(0, 0, 0, 0.55, 0.07), (1.3, 0, 0.4, 0.3, 0.05), (1.36, 0, 0.45, 0.2, 0.005)], _RED)
    surfaces = (
        Surface(aileron, (4.02, _WING + 0.05, _HINGE), "x", (0, 0, 0.6)),
        Surface(aileron, (-4.02, _WING + 0.05, _HINGE), "x", (0, 0, -0.6)),
        Surface(_surface(1.7, 0.42, _RED), (0, 0.2, 4.78), "x", (-0.7, 0, 0)),
        Surface(rudder.turned(90, "z"), (0, 0.36, 4.8), "y", (0, -0.6, 0)),
    )
    flaps = tuple(Surface(flap, (x, _WING, _HINGE), "x", (0, 0, 0)) for x in (-1.72, 1.72))
    shadow = outline_shadow(
        ((0.3, -2.4), (0.56, -1.3), (0.58, -0.55)),
        ((2.8, -0.55), (5.5, -0.25), (5.5, 0.9), (2.8, 1.08)),
        ((0.53, 1.08), (0.18, 4.05)),
        ((0.18, 4.05), (1.7, 4.4), (1.7, 5.1), (0.1, 5.2)),
    )
    return Aircraft(joined(parts), propeller(0.95, 2, _WHITE), -2.38, shadow, (0, 1.2), surfaces, flaps=flaps)


def _fuselage() -> Mesh:
    """From inside, its skin faces away and is not drawn, which is what lets the pilot see out."""
    half = np.tile(_WHITE, (len(_FUSELAGE) - 1, _SIDES // 2, 1))
    half[:, 6] = _RED
    half[:, 7] = _NAVY
    half[1:4, :2] = _NAVY
    half[0] = TYRE
    half[4, :5] = _GLASS
    half[[6, 8], 2:5] = _GLASS
    half[10, :3] = _GLASS
    return body(_FUSELAGE, np.concatenate([half, half[:, ::-1]], axis=1), _SIDES, roundness=0.6)


def _wing() -> Mesh:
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
    colours = np.array([_WHITE, _WHITE, _NAVY, _WHITE, _RED, _RED, _RED, _RED])[:, None]
    roof = wing([(0, _WING - 0.01, 0.3, 0.8, 0.1), (0.6, _WING - 0.01, 0.3, 0.8, 0.1)], _WHITE)
    strut = rod((0.54, -0.45, -0.4), (2.7, _WING - 0.05, -0.2), 0.04, _WHITE)
    return joined([wing(stations, colours), roof, strut])


def _tailplane() -> Mesh:
    stations = [(0, 0.2, 4.0, 0.85, 0.1), (1.6, 0.2, 4.38, 0.47, 0.06), (1.7, 0.2, 4.55, 0.3, 0.005)]
    return wing(stations, _WHITE)


def _fin() -> Mesh:
    edges = ((0.3, 2.4, 0.06), (0.56, 3.85, 0.1), (1.0, 4.2, 0.09), (1.14, 4.31, 0.09), (1.66, 4.72, 0.06))
    stations = [(up, 0, front, 4.76 + 0.31 * up - front, thick) for up, front, thick in edges]
    colours = np.array([_WHITE, _WHITE, _NAVY, _RED, _RED])[:, None]
    return wing([*stations, (1.72, 0, 4.9, 0.38, 0.005)], colours).turned(90, "z")


def _surface(half_span: float, chord: float, colour: ArrayLike) -> Mesh:
    """Hinged along the x axis."""
    shares = ((-1, 0.005), (-0.98, 0.07), (0.98, 0.07), (1, 0.005))
    return wing([(out * half_span, 0, 0, chord, thickness) for out, thickness in shares], colour)


def _spat() -> Mesh:
    stations = (
        (-0.42, 0.01, 0, 0.04),
        (-0.28, 0.11, -0.1, 0.17),
        (0, 0.14, -0.11, 0.24),
        (0.62, 0.01, 0.02, 0.1),
    )
    return joined([body(stations, _RED, 8), wheel(0.22, 0.08, _WHITE)])


def _main_leg() -> Mesh:
    return joined([rod((0.4, -0.58, 0.2), (1.1, -0.92, 0.3), 0.04, _WHITE), _spat().moved(1.18, -0.98, 0.3)])


def _cabin_side() -> Mesh:
    """What the pilot sees of the door, the floor and the windscreen's post."""
    door = fan([(0.5, -0.3, -1.1), (0.5, -0.3, 1), (0.52, 0.24, 1), (0.5, 0.24, -1.1)], _TRIM)
    floor = fan([(0, -0.3, -1.1), (0, -0.3, 1), (0.5, -0.3, 1), (0.5, -0.3, -1.1)], TYRE)
    posts = [
        rod((0.53, 0.22, -0.82), (0.46, 0.86, -0.48), 0.016, _WHITE),
        rod((0.52, 0.24, -0.85), (0.54, 0.24, 0.4), 0.025, _WHITE),
    ]
    return joined([door.faceted(), floor.faceted(), *posts])


def _panel() -> Mesh:
    """A hood over a bare face: the working instruments are the HUD's."""
    stations = [
        (-1.6, 0.3, -0.3, 0.26),
        (-1.12, 0.48, -0.3, 0.345),
        (-0.8, 0.52, -0.3, 0.39),
        (-0.74, 0.52, -0.3, 0.385),
    ]
    stations += [(-0.745, 0.49, -0.3, 0.35), (-0.75, 0.01, 0, 0.02)]
    return body(stations, np.array([_NAVY, TYRE, TYRE, TYRE, _PANEL])[:, None], _SIDES, roundness=0.45)
