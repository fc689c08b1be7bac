"""The usual models of Ursina, by their usual names and sizes. Importing it imports Ursina.

They are made here as a packaged game has none of Ursina's files, and as the game's frame is the mirror image
of Ursina's, in which its textures would read backward. The flat ones can be seen from both sides.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import batched

from ursina import Mesh, Vec3, application, mesh_importer

type _Corner = tuple[Vec3, tuple[float, float]]

_EAST = Vec3(1, 0, 0)
_UP = Vec3(0, 1, 0)
_SOUTH = Vec3(0, 0, 1)


def _sheet(place: Callable[[float, float], Vec3], columns: int = 1, rows: int = 1) -> Iterator[_Corner]:
    """`place` takes texture coordinates, which run to the right and up as the surface is seen."""
    for column in range(columns):
        for row in range(rows):
            for right, up in ((0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)):
                texel = ((column + right) / columns, (row + up) / rows)
                yield place(*texel), texel


def _faces(outward: Vec3, up: Vec3, distance: float) -> Iterator[_Corner]:
    """Two squares, back to back."""
    for normal in (outward, -outward):
        yield from _square(normal * distance, up.cross(normal), up)


def _square(centre: Vec3, right: Vec3, up: Vec3) -> Iterator[_Corner]:
    return _sheet(lambda u, v: centre + right * (u - 0.5) + up * (v - 0.5))


def _on_ball(u: float, v: float) -> Vec3:
    around = (u - 0.5) * math.tau
    above = (v - 0.5) * math.pi
    return Vec3(math.sin(around) * math.cos(above), math.sin(above), math.cos(around) * math.cos(above)) / 2


def _disc(sides: int) -> Iterator[_Corner]:
    for facing in (1, -1):
        for side in range(sides):
            angles = (math.tau * (side + step) / sides for step in (1, 0))
            for x, y in ((0, 0), *((math.cos(angle) / 2, math.sin(angle) / 2) for angle in angles)):
                yield Vec3(x * facing, y, 0), (x + 0.5, y + 0.5)


@cache
def provide_stock_models() -> None:
    shapes: dict[str, Iterable[_Corner]] = {
        "cube": (*_faces(_EAST, _UP, 0.5), *_faces(_SOUTH, _UP, 0.5), *_faces(_UP, -_SOUTH, 0.5)),
        "quad": _faces(_SOUTH, _UP, 0),
        "plane": _faces(_UP, -_SOUTH, 0),
        "circle": _disc(32),
        "sphere": _sheet(_on_ball, 20, 12),
        "icosphere": _sheet(_on_ball, 8, 5),
        "diamond": _sheet(_on_ball, 4, 2),
    }
    for name, corners in shapes.items():
        places, texels = zip(*corners, strict=True)
        # Without normals, one that is given to `stage.machine` would be black.
        normals = [(c - a).cross(b - a).normalized() for a, b, c in batched(places, 3) for _ in range(3)]
        mesh_importer.imported_meshes[name] = Mesh(vertices=list(places), uvs=list(texels), normals=normals)
    # Else a misspelt name is one more line on standard output, and an entity that cannot be seen.
    application.raise_exception_on_missing_model = True
    application.raise_exception_on_missing_texture = True
