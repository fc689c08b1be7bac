"""A plump, semi-cartoon helicopter."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.world.machines.airframe import TYRE, body, outline_shadow, wing
from game.world.mesh import Mesh, joined, rgba, rod

OURS = ("#1f57c8", "#ffd23c")
THEIRS = ("#7d2b33", "#39323a")
MAIN_HUB = (0, 2.75, -0.4)
TAIL_HUB = (0.45, 1.75, 7.3)
_GLASS = rgba("#b5e6fb")
_METAL = rgba("#59616d")
_SHAPE = (
    (-4.3, 0.02, -0.65, -0.55),
    (-4.05, 0.75, -1.15, 0.15),
    (-3.3, 1.3, -1.45, 1.05),
    (-2.1, 1.55, -1.55, 1.6),
    (-1.8, 1.58, -1.55, 1.65),
    (-0.3, 1.58, -1.55, 1.7),
    (0.9, 1.4, -1.3, 1.65),
    (2.3, 0.62, 0, 1.35),
    (4.6, 0.38, 0.5, 1.25),
    (5.3, 0.33, 0.58, 1.24),
    (7.4, 0.2, 0.8, 1.2),
    (7.6, 0.01, 1, 1.02),
)


class Helicopter(NamedTuple):
    body: Mesh
    main_rotor: Mesh
    tail_rotor: Mesh

    def whole(self) -> Mesh:
        return joined(
            [self.body, self.main_rotor.turned(25).moved(*MAIN_HUB), self.tail_rotor.moved(*TAIL_HUB)]
        )


@cache
def helicopter(livery: tuple[str, str] = OURS) -> Helicopter:
    paint, trim = map(rgba, livery)
    panels = np.tile(paint, (len(_SHAPE) - 1, 12, 1))
    panels[:7, [4, -5]] = trim
    panels[8] = trim
    panels[1:3, [0, 1, 2, -1, -2, -3]] = _GLASS
    panels[4, [1, 2, -2, -3]] = _GLASS
    engine = body(
        (
            (-1.7, 0.05, 1.5, 1.6),
            (-1.2, 0.7, 1.2, 2.25),
            (1, 0.7, 1.2, 2.2),
            (1.9, 0.35, 1.3, 1.85),
            (1.95, 0.01, 1.5, 1.6),
        ),
        np.array([trim, trim, _METAL, TYRE])[:, None],
        8,
    )
    skid = [
        rod((1.4, -2.1, -2.9), (1.4, -2.1, 1.6), 0.13, TYRE),
        rod((1.4, -2.1, -2.9), (1.4, -1.7, -3.6), 0.13, TYRE),
    ]
    skid += [rod((0.9, -1.2, z), (1.4, -2.1, z), 0.1, _METAL) for z in (-1.9, 0.6)]
    pod = body(
        (
            (-1.9, 0.02, -0.02, 0.02),
            (-1.5, 0.36, -0.36, 0.36),
            (0.4, 0.36, -0.36, 0.36),
            (0.45, 0.02, -0.02, 0.02),
        ),
        _METAL,
        6,
    ).moved(1.9, -0.9, 0)
    fin = wing([(0.2, 0, 6.7, 0.7, 0.1), (1, 0, 6.2, 1.3, 0.2), (3, 0, 7.4, 0.7, 0.08)], paint).turned(
        90, "z"
    )
    tailplane = wing([(0, 1, 5.3, 0.9, 0.12), (1.4, 1, 5.6, 0.5, 0.03)], trim)
    fittings = [rod((0, 2, -0.4), MAIN_HUB, 0.18, _METAL), rod((0, -1.5, -3), (0, -1.6, -4.9), 0.11, TYRE)]
    hull = joined(
        [
            body(_SHAPE, panels, 12),
            engine,
            fin,
            joined([*skid, pod, tailplane]).with_mirror_image(),
            *fittings,
        ]
    )
    blade = wing([(x, 0, -0.25, 0.5, 0.16) for x in (0, 5.6, 6.4)], np.array([TYRE, trim])[:, None])
    small = joined([blade.scaled(0.22, 1, 0.6).turned(angle) for angle in (0, 180)]).turned(90, "z")
    return Helicopter(hull, joined(blade.turned(angle) for angle in (0, 120, 240)), small)


def helicopter_shadow() -> Mesh:
    return outline_shadow(((0.8, -4), (1.7, -2), (1.7, 1), (0.4, 2.5)), ((0.4, 2.5), (0.3, 7)))
