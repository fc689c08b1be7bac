"""A Wavefront OBJ mesh, as the height of its top at each point of a grid.

Only its `v` and `f` lines matter. They are read here because Panda3D's model loaders are missing from the
packaged games, open whatever files a model names, and take no text but ASCII.
"""

import re
from array import array
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.terrain import Floats
from game.errors import UserError
from game.files.text import MEGABYTE, read_text
from game.world.terrain.elevation import Elevation, check_grid
from game.world.terrain.encodings import LENGTHS
from game.world.terrain.sources import Source

LIMIT = 100 * MEGABYTE
#: A mesh narrower than this is a model and not in metres, so it is enlarged to the second figure.
_MODEL_SIZE = 100
_ENLARGED_SIZE = 4000
#: Samples along the longer side, for a mesh that is no regular grid.
_SAMPLES = 513
#: Of grid points to test against triangles: at one time, and in all.
_BATCH = 500_000
_MOST_TESTS = 60_000_000


def read_mesh(source: Source, encoding: str | None) -> Elevation:
    if encoding not in (None, *LENGTHS):
        raise UserError(f"a mesh is in metres or feet, and cannot have encoding={encoding}")
    text = read_text(source.path, LIMIT)
    kind, *words = text[text.rfind("\n") + 1 :].lower().split() or [""]
    # Before the slow part.
    if kind in ("v", "f") and (len(words) < 3 or not re.search(r"(?im)^[ \t]*f\s", text)):
        raise UserError("the file is cut short")
    points, faces = _parse(text)
    first, second, third = points[faces.T]
    _, facing_y, facing_z = np.abs(np.cross(second - first, third - first)).sum(axis=0)
    extent = np.ptp(points, axis=0)
    if facing_z > 1.5 * facing_y and extent[2] < extent[1]:  # Saved with z up and y north.
        points = points[:, (0, 2, 1)] * (1, 1, -1)
    width, _, depth = np.ptp(points, axis=0).tolist()
    if not min(width, depth) > max(width, depth) * 1e-4:
        raise UserError("the mesh covers no ground")
    is_model = not encoding and max(width, depth) < _MODEL_SIZE
    scale = _ENLARGED_SIZE / max(width, depth) if is_model else LENGTHS[encoding or "metres"]
    shares = (points[:, ::2] - points[:, ::2].min(axis=0)) / (width, depth)
    heights = _as_grid(shares, points[:, 1])
    if heights is None:
        cells = np.maximum(np.round(np.array((width, depth)) / max(width, depth) * (_SAMPLES - 1)), 1)
        heights = _rasterised((shares * cells)[faces], points[faces, 1], *(cells + 1).astype(int))
    size = width * scale, depth * scale
    elevation = Elevation((heights * scale).astype(np.float32), size=size, is_mesh=True)
    if not is_model:
        return elevation
    return elevation.assuming(
        f"it is small, so it is enlarged to {_ENLARGED_SIZE:,} m; --set encoding=metres keeps its size",
        "encoding",
    )


def _parse(text: str) -> tuple[Floats, NDArray[Any]]:
    points = array("d")
    corners = array("q")
    for number, line in enumerate(text.replace("\\\n", " ").replace(",", ".").lower().split("\n"), 1):
        kind, *words = line.partition("#")[0].replace("\N{MINUS SIGN}", "-").split() or [""]
        try:
            if kind in ("v", "f") and len(words) < 3:
                raise ValueError
            if kind == "v":
                points.extend(map(float, words[:3]))
            elif kind == "f":
                named = (int(word.partition("/")[0]) for word in words)
                face = [at - 1 if at >= 0 else len(points) // 3 + at for at in named]
                for at in range(1, len(face) - 1):
                    corners.extend((face[0], face[at], face[at + 1]))
        except (ValueError, OverflowError):
            raise UserError(
                f"line {number} is cut short or damaged: {kind} takes three numbers or more"
            ) from None
    places = np.array(points).reshape(-1, 3)
    faces = np.array(corners).reshape(-1, 3)
    if not len(faces):
        raise UserError("cut short, or no Wavefront mesh: it has no faces")
    if faces.min() < 0 or faces.max() >= len(places):
        raise UserError("a face names a vertex that the file does not have")
    if not (np.abs(places) < 1e8).all():
        raise UserError("a vertex is not at any place")
    return places, faces


def _as_grid(shares: Floats, heights: Floats) -> Floats | None:
    """The vertices' own grid, if they lie on one."""
    counts = [len(np.unique(np.round(along, 4))) for along in shares.T]
    places = shares * np.subtract(counts, 1)
    if counts[0] * counts[1] > len(shares) or np.abs(places - np.round(places)).max() > 0.02:
        return None
    check_grid(counts[1], counts[0])
    columns, rows = np.round(places).astype(int).T
    grid = np.full(counts[::-1], np.nan)
    np.fmax.at(grid, (rows, columns), heights)
    return grid


def _rasterised(corners: Floats, heights: Floats, columns: int, rows: int) -> Floats:
    """Each triangle is tested against the grid points in the box around it."""
    low = np.ceil(corners.min(axis=1) - 1e-6).astype(int)
    boxes = np.floor(corners.max(axis=1) + 1e-6).astype(int) - low + 1
    counts = boxes.prod(axis=1)
    if counts.sum() > _MOST_TESTS:
        raise UserError("its faces overlap too much for it to be ground")
    grid = np.full((rows, columns), np.nan)
    batches = np.flatnonzero(np.diff(counts.cumsum() // _BATCH)) + 1
    for batch in np.split(np.arange(len(corners)), batches):
        face = np.repeat(batch, counts[batch])
        within = np.arange(len(face)) - np.repeat(counts[batch].cumsum() - counts[batch], counts[batch])
        place = low[face] + np.stack([within % boxes[face, 0], within // boxes[face, 0]], axis=1)
        x, z = (corners[face] - place[:, None]).T
        areas = x[[1, 2, 0]] * z[[2, 0, 1]] - x[[2, 0, 1]] * z[[1, 2, 0]]
        with np.errstate(divide="ignore", invalid="ignore"):  # An upright face has no area from above.
            weights = areas / areas.sum(axis=0)
        inside = (weights >= -1e-6).all(axis=0) & np.isfinite(weights).all(axis=0)
        tops = (weights.T[inside] * heights[face[inside]]).sum(axis=1)
        np.fmax.at(grid, (place[inside, 1], place[inside, 0]), tops)
    return grid
