"""The shape of a lightning bolt."""

import numpy as np

from components.terrain import Floats
from game.world.mesh import Mesh, cut_cells, joined, rgba

_SEGMENTS = 60
#: Across the bolt: each line's offset, as a share of the width, and its colour.
_ACROSS = np.array((-8, -0.9, -0.5, 0.5, 0.9, 8))
_COLOURS = np.array(
    [
        rgba("#9fb4ff", 0),
        rgba("#b9c8ff", 0.35),
        *[rgba("#ffffff")] * 2,
        rgba("#b9c8ff", 0.35),
        rgba("#9fb4ff", 0),
    ]
)


def bolt(generator: np.random.Generator) -> Mesh:
    """Flat, facing +z, and from 1 high down to 0, with a few branches."""
    trunk = _path(generator, np.array((0, 1)), generator.uniform(-0.3, 0.3), _SEGMENTS)
    parts = [_ribbon(trunk, np.linspace(0.0045, 0.003, len(trunk)))]
    for side, fork in zip((-1, 1) * 3, generator.integers(8, _SEGMENTS - 18, 6), strict=True):
        branch = _path(
            generator, trunk[fork], side * generator.uniform(0.5, 1.1), int(generator.integers(7, 18))
        )
        parts.append(_ribbon(branch, np.linspace(0.0026, 0.0004, len(branch))))
    return joined(parts)


def _path(generator: np.random.Generator, start: Floats, slant: float, segments: int) -> Floats:
    wander = generator.normal(0, 0.5, segments) + generator.normal(0, 0.5, segments).repeat(5)[:segments]
    steps = np.column_stack([slant + wander, np.full(segments, -1)]) / _SEGMENTS
    return np.cumsum([start, *steps], axis=0)


def _ribbon(path: Floats, widths: Floats) -> Mesh:
    x = path[:, :1] + widths[:, None] * _ACROSS
    grid = np.stack(np.broadcast_arrays(x, path[:, 1:], 0), axis=-1)
    return Mesh.of(cut_cells(grid), cut_cells(np.broadcast_to(_COLOURS, (*x.shape, 4))))
