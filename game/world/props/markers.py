"""The gates and the aerobatic box."""

import itertools

import numpy as np

from game.world.mesh import Mesh, joined, loft, rgba, rod

_ORANGE = rgba("#ff6a1f")
_WHITE = rgba("#ffffff")


def gate_frame(width: float, height: float, squareness: float = 0.45) -> Mesh:
    """A striped hoop just outside the opening. A squareness of 1 is round; less has corners."""
    around = np.linspace(0, 2 * np.pi, 49)[:, None]
    tube = np.linspace(0, 2 * np.pi, 6, endpoint=False)
    across, up = (np.sign(wave) * np.abs(wave) ** squareness for wave in (np.cos(around), np.sin(around)))
    swell = 1.1 * np.cos(tube) + 1.5
    depth = np.broadcast_to(1.1 * np.sin(tube), (len(around), len(tube)))
    rings = np.stack([across * (width / 2 + swell), up * (height / 2 + swell), depth], axis=-1)
    return loft(
        rings, np.array([_WHITE if number % 6 in (2, 3) else _ORANGE for number in range(48)])[:, None]
    )


def ring_frame(radius: float) -> Mesh:
    return gate_frame(2 * radius, 2 * radius, squareness=1)


def box_frame(half_size: tuple[float, float, float]) -> Mesh:
    corners = np.array(list(itertools.product((-1, 1), repeat=3)))
    edges = [(a, b) for a, b in itertools.combinations(corners, 2) if np.sum(a != b) == 1]
    return joined(rod(a * half_size, b * half_size, 0.9, _ORANGE, 4) for a, b in edges)
