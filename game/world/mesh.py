"""Coloured triangles as arrays, and the few shapes that everything is modelled from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from components.terrain import Floats, Mask


def rgba(code: str, alpha: float = 1) -> Floats:
    return np.array([*(int(code[at : at + 2], 16) / 255 for at in (1, 3, 5)), alpha], np.float32)


def window_pane(code: str) -> Floats:
    """A colour by day, and lamplight at night. Its alpha above 1 marks it, and is drawn as 1."""
    return rgba(code, 2)


def colour_code(colour: Floats) -> str:
    return "#" + "".join(f"{round(float(part) * 255):02x}" for part in np.clip(colour[:3], 0, 1))


def unit(vectors: Floats) -> Floats:
    squares = reduce(np.add, (vectors * vectors).T).T  # numpy is slow to sum along a short axis.
    scaled: Floats = vectors / np.maximum(np.sqrt(squares), 1e-12)[..., None]
    return scaled


def cross(first: ArrayLike, second: ArrayLike) -> Floats:
    """`np.cross` gives the same, but takes several times as long over small arrays."""
    a, b, c = np.asarray(first).T
    x, y, z = np.asarray(second).T
    return np.ascontiguousarray(np.array([b * z - c * y, c * x - a * z, a * y - b * x]).T)


@dataclass(frozen=True)
class Mesh:
    """Arrays indexed by triangle, then corner. A front face winds anticlockwise."""

    corners: Floats
    colours: Floats
    normals: Floats | None = None

    @classmethod
    def of(cls, corners: ArrayLike, colours: ArrayLike) -> Self:
        """`colours` is one RGBA for all, one for each triangle, or one for each corner."""
        points = np.asarray(corners, np.float32).reshape(-1, 3, 3)
        paint = np.asarray(colours, np.float32)
        return cls(points, np.broadcast_to(paint[:, None] if paint.ndim == 2 else paint, (len(points), 3, 4)))

    def areas(self) -> Floats:
        first, second, third = self.corners.transpose(1, 0, 2)
        return np.linalg.norm(cross(second - first, third - first), axis=1) / 2

    def face_normals(self) -> Floats:
        first, second, third = self.corners.transpose(1, 0, 2)
        return unit(cross(second - first, third - first))

    def faceted(self) -> Self:
        """With normals, for the shader that lights moving things."""
        return replace(self, normals=np.repeat(self.face_normals()[:, None], 3, axis=1))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Self:
        return replace(self, corners=self.corners + np.array((x, y, z), np.float32))

    def transformed(self, matrix: ArrayLike) -> Self:
        rows = np.asarray(matrix, np.float32)
        order = slice(None, None, 1 if np.linalg.det(rows) > 0 else -1)  # A mirror reverses the winding.
        normals = None if self.normals is None else unit(self.normals @ np.linalg.inv(rows).T)[:, order]
        return type(self)((self.corners @ rows)[:, order], self.colours[:, order], normals)

    def scaled(self, x: float, y: float, z: float) -> Self:
        return self.transformed(np.diag((x, y, z)))

    def turned(self, degrees: float, axis: str = "y") -> Self:
        first, second = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
        matrix = np.eye(3)
        angle = np.radians(degrees)
        matrix[first, first] = matrix[second, second] = np.cos(angle)
        matrix[first, second] = np.sin(angle)
        matrix[second, first] = -np.sin(angle)
        return self.transformed(matrix)

    def with_mirror_image(self) -> "Mesh":
        return joined([self, self.scaled(-1, 1, 1)])

    def only(self, chosen: Mask) -> Self:
        normals = None if self.normals is None else self.normals[chosen]
        return type(self)(self.corners[chosen], self.colours[chosen], normals)

    def in_sectors(self, count: int = 8) -> list["Mesh"]:
        """Cut about the y axis, so that what is behind an eye at the middle need not be drawn."""
        x, _, z = self.corners.mean(axis=1).T
        sector = np.floor(np.arctan2(x, z) * count / (2 * np.pi) + 0.5) % count
        return [self.only(sector == at) for at in sorted(set(sector.tolist()))]

    def in_stretches(self, length: float) -> list["Mesh"]:
        """Cut along the x axis, for the same reason."""
        stretch = self.corners[:, 0, 0] // length
        return [self.only(stretch == at) for at in sorted(set(stretch.tolist()))]

    def two_sided(self) -> "Mesh":
        return joined([self, Mesh(self.corners[:, ::-1], self.colours[:, ::-1])])


def joined(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes) or [Mesh.of(np.zeros((0, 3, 3)), np.zeros(4))]
    normals = [part.normals for part in parts if part.normals is not None]
    return Mesh(
        np.concatenate([part.corners for part in parts]),
        np.concatenate([part.colours for part in parts]),
        np.concatenate(normals) if len(normals) == len(parts) else None,
    )


def cut_cells(grid: Floats) -> Floats:
    """Two triangles for each cell of a grid of values, cut on the diagonal that `HeightField` uses."""
    north_west, north_east, south_west, south_east = (
        grid[:-1, :-1],
        grid[:-1, 1:],
        grid[1:, :-1],
        grid[1:, 1:],
    )
    corners = np.stack([north_west, south_west, north_east, north_east, south_west, south_east], axis=2)
    return corners.reshape(-1, 3, grid.shape[-1])


def sheet(grid: ArrayLike, colours: ArrayLike) -> Mesh:
    """A surface through a grid of points. `colours` is one RGBA, or one for each cell."""
    points = np.asarray(grid, np.float32)
    cells = np.broadcast_to(np.asarray(colours), (points.shape[0] - 1, points.shape[1] - 1, 4))
    return Mesh.of(cut_cells(points), np.repeat(cells.reshape(-1, 4), 2, axis=0))


def loft(rings: ArrayLike, colours: ArrayLike) -> Mesh:
    """A smooth closed skin over a row of rings, facing outward whichever way they were listed."""
    points = np.asarray(rings, np.float32)
    around = np.roll(points, -1, axis=1) - np.roll(points, 1, axis=1)
    normals = unit(cross(np.gradient(points, axis=0), around))
    outward = np.sum(normals * (points - points.mean(axis=1, keepdims=True))) > 0
    closed, closed_normals = (np.concatenate([grid, grid[:, :1]], axis=1) for grid in (points, normals))
    skin = replace(sheet(closed, colours), normals=cut_cells(closed_normals))
    return skin if outward else Mesh(skin.corners[:, ::-1], skin.colours, -cut_cells(closed_normals)[:, ::-1])


def lathe(profile: Sequence[tuple[float, float]], sides: int, colours: ArrayLike) -> Mesh:
    """A faceted solid about the y axis, from (radius, height) pairs listed bottom to top."""
    angles = np.linspace(0, 2 * np.pi, sides + 1) + np.pi / sides
    radii, heights = np.array(profile, float).T
    rings = np.empty((len(profile), sides + 1, 3))
    rings[..., 0] = radii[:, None] * np.cos(angles)
    rings[..., 1] = heights[:, None]
    rings[..., 2] = radii[:, None] * np.sin(angles)
    solid = sheet(rings, colours)
    return solid.only(solid.face_normals().any(axis=1))


def block(width: float, height: float, depth: float, colour: ArrayLike) -> Mesh:
    """A box standing on the origin, with no underside."""
    return lathe(((0.5**0.5, 0), (0.5**0.5, 1), (0, 1)), 4, colour).scaled(width, height, depth)


def fan(points: ArrayLike, colour: ArrayLike) -> Mesh:
    """A flat polygon, every corner of which can be seen from the first."""
    outline = np.asarray(points, np.float32)
    return Mesh.of([(outline[0], *outline[at : at + 2]) for at in range(1, len(outline) - 1)], colour)


def rod(start: ArrayLike, end: ArrayLike, radius: float, colour: ArrayLike, sides: int = 6) -> Mesh:
    ends = np.array([start, end], float)
    along = unit(ends[1] - ends[0])
    across = unit(cross(along, (0.31, 0.17, 0.93)))
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)[:, None]
    ring = radius * (np.cos(angles) * across + np.sin(angles) * cross(along, across))
    return loft(ends[:, None] + ring, colour)


def scattered(model: Mesh, places: Floats, sizes: Floats, tints: Floats) -> Mesh:
    """Many copies of a model in one mesh."""
    corners = model.corners * sizes[:, None, None, None] + places[:, None, None]
    return Mesh(corners.reshape(-1, 3, 3), (model.colours * tints[:, None, None]).reshape(-1, 3, 4))


def blend(colours: Floats, other: Floats, share: Floats | Mask) -> Floats:
    mixed: Floats = colours + (other - colours) * share[..., None].astype(np.float32)
    return mixed
