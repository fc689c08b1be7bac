"""An aircraft from a user's glTF model: turned, scaled, and measured for its wheels."""

import math
import re
import zlib
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from components.liveries import Livery
from components.real_flight import ModelFile
from components.space import clamp
from components.terrain import Floats
from game.errors import UserError
from game.files.folders import user_folder
from game.files.gltf_files import GltfFiles, file_within
from game.world.gltf.document import Gltf
from game.world.gltf.scene import Part, read_parts
from game.world.machines.airframe import SHADE, Aircraft
from game.world.mesh import Mesh, fan, joined, rgba

_PROPELLER = re.compile(r"(?<![a-z])(prop|propell[eo]r|airscrew)(?![a-z])")
#: No aeroplane is longer or taller than this many times its span.
_LONGEST = 4
#: Degrees. A model that rests with its nose higher than the first has a tail wheel.
_TAIL_DOWN = 4
_STEEPEST_REST = 20
#: The tail angle of one that rests level is kept in this range, so that it can take off and flare.
_TAIL_ANGLES = (8, 15)
#: Wheels are level with each other within this share of the model's length.
_LEVEL = 0.015
#: Where the main wheels of an aircraft that rests level are taken to be, in metres ahead.
_BEHIND_MIDDLE = -0.3
#: As a share of the span. It keeps the middle of a model that has no wheels off the ground.
_LOWEST_MIDDLE = 0.06
_SHADOW_STRIPS = 24


class Measured(NamedTuple):
    """What the rules and a replay need to know of a model. The first three are as in `Shape`."""

    wheels_below: float
    wheels_ahead: float
    tail_angle: float
    checksum: int
    materials: frozenset[str]


class _Fitted(NamedTuple):
    parts: list[Part]
    propeller: list[Part]
    measured: Measured


def measure(file: ModelFile, span: float) -> Measured:
    return _fitted(file, span).measured


def imported(file: ModelFile, span: float, stance: tuple[float, float], livery: Livery) -> Aircraft:
    parts, blades, measured = _fitted(file, span)
    if measured.checksum != file.checksum:
        raise UserError(f"{file.name} is another model")
    body = _painted(parts, livery)
    propeller = _painted(blades, livery)
    hub = float(propeller.corners[..., 2].mean()) if blades else 0
    return Aircraft(body, propeller.moved(z=-hub), hub, _shadow(body), stance)


def _part_of_livery(material: str) -> str:
    """Blender numbers its copies, as in `Body.001`."""
    return material.partition(".")[0].strip()


def _painted(parts: list[Part], livery: Livery) -> Mesh:
    meshes = []
    for part in parts:
        mesh = part.mesh
        if code := livery._asdict().get(_part_of_livery(part.material)):
            mesh = replace(mesh, colours=np.broadcast_to(rgba(code), mesh.colours.shape))
        meshes.append(mesh)
        if part.double_sided and not _is_closed(mesh):
            assert mesh.normals is not None
            meshes.append(Mesh(mesh.corners[:, ::-1], mesh.colours[:, ::-1], -mesh.normals[:, ::-1]))
    return joined(meshes)


def _is_closed(mesh: Mesh) -> bool:
    """Blender marks everything as double-sided. A solid shows no back, and need not be drawn twice."""
    numbers = mesh.corners.astype(np.float64).round(4) @ (1, math.pi, math.e)
    following = np.roll(numbers, -1, axis=1)
    # In a solid, each edge is run along once in each direction.
    return np.array_equal(np.sort(numbers + 1j * following, None), np.sort(following + 1j * numbers, None))


def _fitted(file: ModelFile, span: float) -> _Fitted:
    folder = user_folder() / "aircraft"
    path = file_within(folder, file.name)
    status = path.stat()
    try:
        return _read(path, folder, span, file.turn, (status.st_mtime_ns, status.st_size))
    except UserError as error:
        raise UserError(f"{file.name}: {error}") from None


@lru_cache(maxsize=8)
def _read(path: Path, folder: Path, span: float, turn: float, version: tuple[int, int]) -> _Fitted:
    """A menu reads every aircraft each time that it opens. `version` has a saved model read again."""
    files = GltfFiles(path, folder)
    # glTF's front is +Z, and the game's is -Z.
    parts = [part._replace(mesh=part.mesh.turned(180 + turn)) for part in read_parts(Gltf(files))]
    if not parts:
        raise UserError("it has no triangles")
    points = _points(parts)
    width, height, length = np.ptp(points, axis=0)
    if not width * _LONGEST > max(height, length):
        raise UserError(f"it is over {_LONGEST} times as long or tall as it is wide; does it need turn = 90?")
    middle = _middle(joined(part.mesh for part in parts))
    middle[0] = (points[:, 0].min() + points[:, 0].max()) / 2
    blades = [part for part in parts if _PROPELLER.search(part.names)]
    hub = _hub(blades, middle[0], width) if len(blades) < len(parts) else None
    if hub is not None:
        middle[:2] = hub[:2]
    middle[1] = max(middle[1], points[:, 1].min() + _LOWEST_MIDDLE * width)

    def fit(part: Part) -> Part:
        return part._replace(mesh=replace(part.mesh, corners=(part.mesh.corners - middle) * (span / width)))

    turning = [] if hub is None else [fit(part) for part in blades]
    fixed = [fit(part) for part in parts if hub is None or not _PROPELLER.search(part.names)]
    materials = frozenset(_part_of_livery(part.material) for part in parts)
    return _Fitted(fixed, turning, Measured(*_wheels(_points(fixed)), zlib.crc32(files.content), materials))


def _points(parts: list[Part]) -> Floats:
    return np.concatenate([part.mesh.corners for part in parts]).reshape(-1, 3)


def _along_edges(mesh: Mesh, count: int) -> Floats:
    """Some points of each edge. A plain model has few corners."""
    steps = np.linspace(0, 1, count, endpoint=False)[:, None, None, None]
    return (mesh.corners + (np.roll(mesh.corners, 1, axis=1) - mesh.corners) * steps).reshape(-1, 3)


def _middle(mesh: Mesh) -> Floats:
    """Of its skin, most of which is wing. So it lies near where an aircraft balances."""
    first, second, third = mesh.corners.astype(np.float64).transpose(1, 0, 2)
    areas = np.linalg.norm(np.cross(second - first, third - first), axis=1)
    if not areas.any():
        raise UserError("it has no triangles")
    return np.average((first + second + third) / 3, axis=0, weights=areas).astype(np.float32)


def _hub(blades: list[Part], centre_line: float, span: float) -> Floats | None:
    """Only one propeller, on the centre line, can turn."""
    if not blades:
        return None
    mesh = joined(part.mesh for part in blades)
    hub = _middle(mesh)
    reach = np.hypot(*(_along_edges(mesh, 4) - hub)[:, :2].T) / span
    return (
        hub if abs(hub[0] - centre_line) < 0.02 * span and reach.min() < 0.04 and reach.max() < 0.25 else None
    )


def _wheels(points: Floats) -> tuple[float, float, float]:
    """Tips the model back about its lowest point, until something behind that meets the ground."""
    _, up, aft = points.astype(np.float64).T
    length = np.ptp(aft)
    lowest = up.argmin()
    # A nose wheel may hang a little lower than the main ones.
    main = aft[up <= up[lowest] + _LEVEL * length].max()
    behind = aft > main + 0.1 * length
    angle = np.arctan2(up[behind] - up[lowest], aft[behind] - main).min(initial=math.pi / 2)
    degrees = math.degrees(angle)
    has_one_axle = main - aft[up <= up[lowest] + _LEVEL * length].min() < 0.12 * length
    is_on_legs = aft.min() + 0.08 * length < aft[lowest] < 0  # And not on the tip of its propeller.
    if has_one_axle and is_on_legs and _TAIL_DOWN < degrees < _STEEPEST_REST:
        standing = (aft * math.sin(angle) - up * math.cos(angle)).max()
        below = (standing - aft[lowest] * math.sin(angle)) / math.cos(angle)
        return round(float(below), 3), round(float(-aft[lowest]), 3), round(degrees, 2)
    return round(float(-up[lowest]), 3), _BEHIND_MIDDLE, round(clamp(degrees, *_TAIL_ANGLES), 2)


def _shadow(body: Mesh) -> Mesh:
    """Strips from side to side, each as wide as the model is there."""
    x, _, z = _along_edges(body, 1 + min(60_000 // len(body.corners), 60)).T
    rows = np.linspace(z.min(), z.max(), _SHADOW_STRIPS + 1)
    reach = np.zeros(_SHADOW_STRIPS)
    np.maximum.at(reach, (np.searchsorted(rows, z) - 1).clip(0, _SHADOW_STRIPS - 1), np.abs(x))
    return joined(
        fan([(half, 0, front), (half, 0, back), (-half, 0, back), (-half, 0, front)], SHADE)
        for half, front, back in zip(reach, rows, rows[1:], strict=False)
    )
