"""Questions about `Obstacles`, for the rules and for pilots."""

import math
from collections.abc import Callable

import numpy as np

from components.motion import LastPose, Pose
from components.obstacles import Contact, Obstacle, Obstacles, Outline
from components.space import Triple, Vector
from components.terrain import Floats
from systems.crashes import ground_contact
from systems.obstacles.geometry import cross, crossings, first_sweep_crossing, matrix_of
from systems.obstacles.grid import near, triangles_of

#: A longer line is looked along in pieces, so that little lies in the box around each.
_PIECE = 40


def highest_near(obstacles: Obstacles, x: float, z: float, reach: float) -> float:
    """The height of the highest land, water or obstacle within some metres each way of a place.

    It is never too low. It may count a whole cell of land, or a whole face, that only begins within reach.
    """
    heights, _, _ = obstacles.ground.patch(x - reach, z - reach, x + reach, z + reach)
    highest = max(float(heights.max()), obstacles.ground.water_level)
    low = (x - reach, highest, z - reach)
    high = (x + reach, math.inf, z + reach)
    for obstacle in sorted(near(obstacles, low, high), key=_top_of, reverse=True):
        if _top_of(obstacle) > highest:
            highest = float(_faces_in(obstacle, low, high)[..., 1].max(initial=highest))
    return highest


def is_clear(obstacles: Obstacles, start: Vector, end: Vector) -> bool:
    """True if a straight line meets no land, water or obstacle."""
    return ground_contact(obstacles.ground, start, end) is None and first_hit(obstacles, start, end) is None


def first_hit(
    obstacles: Obstacles,
    start: Vector | Triple,
    end: Vector | Triple,
    counts: Callable[[Obstacle], bool] = lambda obstacle: True,
) -> Contact | None:
    """The first obstacle along a straight line, of those that count."""
    x, y, z = start
    east = end[0] - x
    up = end[1] - y
    south = end[2] - z
    pieces = math.ceil(math.hypot(east, up, south) / _PIECE)
    before = (x, y, z)
    for piece in range(pieces):
        share = (piece + 1) / pieces
        after = (x + east * share, y + up * share, z + south * share)
        found = near(obstacles, *_box_around(before, after))
        if found and (hit := _earliest([_hit(each, before, after) for each in found if counts(each)])):
            return hit._replace(share=(piece + hit.share) / pieces)
        before = after
    return None


def _box_around(start: Triple, end: Triple) -> tuple[Triple, Triple]:
    """Every low shell asks in every tick, and this is several times quicker than `min` and `max`."""
    west, east = (start[0], end[0]) if start[0] < end[0] else (end[0], start[0])
    bottom, top = (start[1], end[1]) if start[1] < end[1] else (end[1], start[1])
    north, south = (start[2], end[2]) if start[2] < end[2] else (end[2], start[2])
    return (west, bottom, north), (east, top, south)


def first_touch(obstacles: Obstacles, outline: Outline, last: Pose | LastPose, pose: Pose) -> Contact | None:
    """The first obstacle that any part of a machine meets in a tick, as both move."""
    start = last.position
    end = pose.position
    reach = outline.radius
    low = (min(start.x, end.x) - reach, min(start.y, end.y) - reach, min(start.z, end.z) - reach)
    high = (max(start.x, end.x) + reach, max(start.y, end.y) + reach, max(start.z, end.z) + reach)
    found = near(obstacles, low, high)
    if not found:
        return None
    before = outline.lines @ matrix_of(last.orientation) + tuple(start)
    after = outline.lines @ matrix_of(pose.orientation) + tuple(end)
    return _earliest([_touch(each, before + each.step, after) for each in found])


def _earliest(contacts: list[Contact | None]) -> Contact | None:
    return min(filter(None, contacts), key=lambda contact: contact.share, default=None)


def _top_of(obstacle: Obstacle) -> float:
    rise = obstacle.solid.box[1, 1] if obstacle.orientation is None else obstacle.solid.radius
    return float(obstacle.place[1] + rise * obstacle.size)


def _faces_in(obstacle: Obstacle, low: Floats | Triple, high: Floats | Triple) -> Floats:
    faces = triangles_of(obstacle)
    inside: Floats = faces[((faces.max(axis=1) >= low) & (faces.min(axis=1) <= high)).all(axis=1)]
    return inside


def _passes_box(obstacle: Obstacle, start: Triple, end: Triple) -> bool:
    """Far quicker than a look at its triangles. It is not for one that has turned."""
    enters = 0.0
    leaves = 1.0
    for first, last, place, low, high in zip(
        start, end, obstacle.place, *obstacle.solid.box.tolist(), strict=True
    ):
        step = (last - first) or 1e-12
        at_low = (place + low * obstacle.size - first) / step
        at_high = (place + high * obstacle.size - first) / step
        enters = max(enters, min(at_low, at_high))
        leaves = min(leaves, max(at_low, at_high))
    return enters <= leaves + 1e-9


def _hit(obstacle: Obstacle, start: Triple, end: Triple) -> Contact | None:
    if obstacle.orientation is None and not _passes_box(obstacle, start, end):
        return None
    line = np.array([start, end])
    faces = _faces_in(obstacle, line.min(axis=0), line.max(axis=0))
    found = crossings(line[:1], line[1:], faces) if len(faces) else []
    if not found:
        return None
    first = min(found, key=lambda crossing: crossing.along)
    return _contact(first.along, line[0] + (line[1] - line[0]) * first.along, obstacle, faces[first.triangle])


def _touch(obstacle: Obstacle, before: Floats, after: Floats) -> Contact | None:
    ends = np.concatenate([before, after]).reshape(-1, 3)
    faces = _faces_in(obstacle, ends.min(axis=0), ends.max(axis=0))
    first = first_sweep_crossing(before, after, faces) if len(faces) else None
    if first is None:
        return None
    share, place, face = first
    return _contact(share, place, obstacle, faces[face])


def _contact(share: float, place: Floats, obstacle: Obstacle, face: Floats) -> Contact:
    normal = Vector(*cross(face[1] - face[0], face[2] - face[0])).normalized()
    return Contact(share, Vector(*place), obstacle, normal)
