"""What the fighters and the bomber share: their parts as tables, and how those are put together."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from components.liveries import Livery
from components.terrain import Floats
from game.world.machines.airframe import (
    Aircraft,
    Paint,
    body,
    hinged,
    outline_shadow,
    propeller,
    split_trailing_edge,
    wing,
)
from game.world.mesh import Mesh, joined, rgba

LIVERY = Livery(body="#1f66d6", wings="#eef1f4", trim="#ffc526", stripe="#17264a")
GLASS = rgba("#2a5d8f")
METAL = rgba("#c3cad1")
SIDES = 12

type BodyStations = Sequence[tuple[float, float, float, float]]
type WingStations = Sequence[tuple[float, float, float, float, float]]


class Design(NamedTuple):
    """The stations are as `body` and `wing` take them. The fin's are for it lying on its side."""

    fuselage: BodyStations
    wing: WingStations
    tailplane: WingStations
    fin: WingStations
    #: The propeller's radius, and its number of blades.
    propeller: tuple[float, int]


def warplane(design: Design, paint: Paint, skin: Floats, bays: Sequence[Floats], extras: Mesh) -> Aircraft:
    """`skin` colours the fuselage's panels, and `bays` the wing from its root to its tip."""
    panels = np.repeat(np.array(bays)[:, None], 8, axis=1)
    panels[:, 5:, :3] = 0.65 * panels[:, 5:, :3] + 0.3  # A pale underside tells which way it is banked.
    right_wing, aileron = split_trailing_edge(wing(design.wing, panels), slice(2, -1))
    tailplane, elevator = split_trailing_edge(
        wing(design.tailplane, _tipped(design.tailplane, paint)), slice(None)
    )
    fin, rudder = split_trailing_edge(
        wing(design.fin, _tipped(design.fin, paint._replace(wings=paint.body))), slice(None)
    )
    x, y, z = aileron.corners.mean(axis=(0, 1)).tolist()
    surfaces = (
        hinged(aileron, (x, y, z - 0.2), "x", (0, 0, 0.5)),
        hinged(aileron.scaled(-1, 1, 1), (-x, y, z - 0.2), "x", (0, 0, -0.5)),
        hinged(
            elevator.with_mirror_image(),
            (0, design.tailplane[0][1], _hinge_z(design.tailplane)),
            "x",
            (-0.6, 0, 0),
        ),
        hinged(rudder.turned(90, "z"), (0, 0, _hinge_z(design.fin)), "y", (0, -0.5, 0)),
    )
    parts = [
        body(design.fuselage, skin, SIDES, roundness=0.92),
        joined([right_wing, tailplane]).with_mirror_image(),
        fin.turned(90, "z"),
        extras,
    ]
    blades = propeller(*design.propeller, paint.trim)
    return Aircraft(joined(parts), blades, design.fuselage[0][0] - 0.15, _shadow(design), (0, 1), surfaces)


def from_afar(design: Design, paint: Paint) -> Mesh:
    """A tenth of the triangles, for where it is a few pixels wide."""

    def plain(stations: WingStations, colour: Floats) -> Mesh:
        return wing([stations[0], stations[-2]], colour)

    fuselage = [design.fuselage[at] for at in (0, 2, len(design.fuselage) // 2, -1)]
    half = joined([plain(design.wing, paint.wings), plain(design.tailplane, paint.wings)])
    fin = plain(design.fin, paint.trim).turned(90, "z")
    return joined([body(fuselage, paint.body, 5), half.with_mirror_image(), fin])


def _tipped(stations: WingStations, paint: Paint) -> Floats:
    return np.array([paint.wings, paint.stripe, *[paint.trim] * (len(stations) - 3)])[:, None]


def _hinge_z(stations: WingStations) -> float:
    _, _, leading_edge, chord, _ = stations[1]
    return leading_edge + 0.72 * chord


def _shadow(design: Design) -> Mesh:
    def half(stations: WingStations) -> list[tuple[float, float]]:
        (_, _, front, chord, _), (out, _, tip, tip_chord, _) = stations[0], stations[-2]
        return [(0.4, front), (out, tip), (out, tip + tip_chord), (0.4, front + chord)]

    main = half(design.wing)
    tail = half(design.tailplane)
    return outline_shadow([(0.3, design.fuselage[0][0]), main[0]], main, [main[-1], tail[0]], tail)
