"""Lofted parts of aircraft. The nose is toward -Z, and sizes are in metres."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from components.liveries import Livery
from components.space import Triple
from components.terrain import Floats
from game.world.mesh import Mesh, fan, joined, loft, rgba

BODY_SIDES = 16
#: An aerofoil from its trailing edge over the top and back: share of the chord, share of the thickness.
_AEROFOIL = (
    (1, 0),
    (0.72, 0.28),
    (0.35, 0.5),
    (0.12, 0.4),
    (0, 0),
    (0.12, -0.36),
    (0.35, -0.44),
    (0.72, -0.24),
)
TYRE = rgba("#23262d")
SHADE = rgba("#10202c", 0.42)
#: How many liveries of each model are kept ready.
KEPT_LIVERIES = 16


class Paint(NamedTuple):
    body: Floats
    wings: Floats
    trim: Floats
    stripe: Floats

    @classmethod
    def of(cls, livery: Livery) -> Self:
        return cls(*map(rgba, livery))


@dataclass(frozen=True)
class Surface:
    """An aileron, elevator or rudder, modelled about its hinge."""

    mesh: Mesh
    hinge: tuple[float, float, float]
    axis: str
    gains: tuple[float, float, float]


@dataclass(frozen=True)
class Aircraft:
    body: Mesh
    propeller: Mesh
    propeller_z: float
    shadow: Mesh
    #: On its wheels: degrees nose up, and the height of its middle.
    stance: tuple[float, float]
    surfaces: tuple[Surface, ...] = ()
    pilot: Mesh | None = None
    flaps: tuple[Surface, ...] = ()

    def with_flaps_fixed(self) -> Self:
        return replace(
            self, body=joined([self.body, *(flap.mesh.moved(*flap.hinge) for flap in self.flaps)]), flaps=()
        )

    def rigid(self) -> Self:
        """With every surface fixed, it is drawn in one piece."""
        return replace(self, surfaces=(), flaps=(*self.surfaces, *self.flaps)).with_flaps_fixed()

    def standing_at(self, height: float) -> Self:
        """Made larger or smaller, so that its middle is that high while it stands on its wheels."""
        size = height / self.stance[1]

        def sized(mesh: Mesh) -> Mesh:
            return mesh.scaled(size, size, size)

        whole = self.rigid()
        return replace(
            whole,
            body=sized(whole.body),
            propeller=sized(self.propeller),
            propeller_z=self.propeller_z * size,
            shadow=sized(self.shadow),
            stance=(self.stance[0], height),
            pilot=self.pilot and sized(self.pilot),
        )

    def parked(self) -> Mesh:
        whole = joined([self.rigid().body, self.propeller.turned(20, "z").moved(z=self.propeller_z)])
        return whole.turned(self.stance[0], "x").moved(y=self.stance[1])


def body(
    stations: Sequence[tuple[float, float, float, float]],
    colours: ArrayLike,
    sides: int = BODY_SIDES,
    roundness: float = 0.85,
) -> Mesh:
    """Stations are (z, half width, bottom, top). Panels are counted from the top, round the right side.

    A `roundness` of 1 gives ellipses, and less gives squarer shoulders.
    """
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    across, up = (np.sign(wave) * np.abs(wave) ** roundness for wave in (np.sin(angles), np.cos(angles)))
    rings = [
        np.stack([across * half, (top + bottom) / 2 + up * (top - bottom) / 2, np.full(sides, z)], axis=1)
        for z, half, bottom, top in stations
    ]
    return loft(rings, colours)


def round_body(profile: Sequence[tuple[float, float]], colours: ArrayLike, sides: int = 10) -> Mesh:
    """From pairs of z and radius."""
    return body([(z, radius, -radius, radius) for z, radius in profile], colours, sides, roundness=1)


def wing(stations: Sequence[tuple[float, float, float, float, float]], colours: ArrayLike) -> Mesh:
    """Stations are (x, y, leading edge's z, chord, thickness). Panels 0 to 3 are the top."""
    rings = [
        [(x, y + up * thickness, z + along * chord) for along, up in _AEROFOIL]
        for x, y, z, chord, thickness in stations
    ]
    return loft(rings, colours)


def hinged(mesh: Mesh, hinge: Triple, axis: str, gains: Triple) -> Surface:
    return Surface(mesh.moved(*(-along for along in hinge)), hinge, axis, gains)


def split_trailing_edge(skin: Mesh, moving: slice) -> tuple[Mesh, Mesh]:
    """A wing less the trailing edge of some of its bays, and that edge."""
    chosen = np.zeros((len(skin.corners) // 16, 8, 2), bool)  # By bay, by panel, and by triangle.
    chosen[moving, [0, -1]] = True
    return skin.only(~chosen.ravel()), skin.only(chosen.ravel())


def wheel(radius: float, half_width: float, hub: ArrayLike) -> Mesh:
    profile = ((-1, 0.01), (-1, 0.5), (-0.8, 0.9), (0, 1), (0.8, 0.9), (1, 0.5), (1, 0.01))
    stations = [(side * half_width, size * radius, -size * radius, size * radius) for side, size in profile]
    return body(stations, np.array([hub, *[TYRE] * 4, hub])[:, None], sides=10).turned(90)


def propeller(radius: float, blades: int, tip: ArrayLike) -> Mesh:
    stations = [
        (radius * out, 0, -chord / 2, chord, 0.04)
        for out, chord in ((0.1, 0.08), (0.5, 0.18), (0.86, 0.14), (1, 0.05))
    ]
    blade = wing(stations, np.array([TYRE, TYRE, tip])[:, None]).turned(65, "x")
    return joined(blade.turned(360 * number / blades, "z") for number in range(blades))


def outline_shadow(*right_halves: Sequence[tuple[float, float]]) -> Mesh:
    """A flat shadow from the right half of each convex piece, as (x, z) from front to back."""
    pieces = ([*half, *((-x, z) for x, z in reversed(half))] for half in right_halves)
    return joined(fan([(x, 0, z) for x, z in piece], SHADE) for piece in pieces)
