"""Flat shapes as vertex bytes. With so few corners, plain Python is several times quicker than numpy."""

import itertools
import math
import struct
from functools import cache, lru_cache

import numpy as np

from components.seats import Rect
from game.interface.widgets.theme import Colour
from game.rendering.engine.nodes import packed_colour

type Point = tuple[float, float]

_CORNER = struct.Struct("3f4s")
_SMALL_RADIUS = 0.005
#: A shape with more corners than this is a panel or a disc, and no thin line.
_SHARP_CORNERS = 10


def polar(x: float, y: float, distance: float, degrees: float) -> Point:
    """The place at some distance from another, clockwise from straight up."""
    return x + distance * math.sin(math.radians(degrees)), y - distance * math.cos(math.radians(degrees))


@lru_cache(maxsize=64)
def circle(radius: float) -> tuple[Point, ...]:
    sides = 40 if radius > 0.02 else 10
    angles = [step * math.tau / sides for step in range(sides)]
    return tuple((radius * math.cos(angle), radius * math.sin(angle)) for angle in angles)


@lru_cache(maxsize=512)
def rounded(rect: Rect, radius: float) -> tuple[Point, ...]:
    left = rect.left + radius
    top = rect.top + radius
    right = rect.left + rect.width - radius
    bottom = rect.top + rect.height - radius
    steps = 3 if radius > _SMALL_RADIUS else 1
    centres = ((right, bottom), (left, bottom), (left, top), (right, top))
    return tuple(
        (x + radius * math.cos(angle), y + radius * math.sin(angle))
        for quarter, (x, y) in enumerate(centres)
        for angle in ((quarter + step / steps) * math.pi / 2 for step in range(steps + 1))
    )


@lru_cache(maxsize=512)
def soft_polygon(points: tuple[Point, ...], colour: Colour, pixels_high: float) -> bytes:
    """The shape, with a rim one pixel wide that fades out: smooth edges without multisampling."""
    outline = [complex(x, -y) for x, y in points]
    # A panel's level and upright sides have no steps to smooth, and their rims are its dearest part.
    soft_sides = tuple(
        len(points) <= _SHARP_CORNERS or (not math.isclose(x, next_x) and not math.isclose(y, next_y))
        for (x, y), (next_x, next_y) in itertools.pairwise((*points, points[0]))
    )
    rim = [
        mitre * 0.55 / pixels_high * (soft_sides[at - 1] and soft_sides[at])
        for at, mitre in enumerate(_mitres(outline))
    ]
    corners = [
        _CORNER.pack(corner.real, corner.imag, 0, paint)
        for way, paint in zip((-1, 1), _paints(colour), strict=True)
        for corner in (point + way * outward for point, outward in zip(outline, rim, strict=True))
    ]
    return b"".join([corners[at] for at in _triangles(len(outline), soft_sides)])


@lru_cache(maxsize=128)
def soft_line(points: tuple[Point, ...], width: float, colour: Colour, pixels_high: float) -> bytes:
    """A band along the points, with the same rim. If it ends where it began, it is a loop."""
    path = [complex(x, -y) for x, y in points]
    closed = abs(path[0] - path[-1]) < 1e-9
    if closed:
        mitres = _mitres(path[:-1])
        mitres.append(mitres[0])
    else:  # Each end is carried straight on, so that it is cut square.
        mitres = _mitres([2 * path[0] - path[1], *path, 2 * path[-1] - path[-2]])[1:-1]
    rim = 0.55 / pixels_high
    core = max(width / 2 - rim, 0)
    paint, clear = _paints(colour)
    across = ((-core - 2 * rim, clear), (-core, paint), (core, paint), (core + 2 * rim, clear))
    ribs = [
        [_CORNER.pack((at + mitre * far).real, (at + mitre * far).imag, 0, ink) for far, ink in across]
        for at, mitre in zip(path, mitres, strict=True)
    ]
    return b"".join(
        rib[at] + rib[at + 1] + following[at] + following[at] + rib[at + 1] + following[at + 1]
        for rib, following in itertools.pairwise(ribs)
        for at in range(3)
    )


def moved(shape: bytes, x: float, y: float) -> bytes:
    """Far quicker than making the shape anew in its place."""
    corners = np.frombuffer(bytearray(shape), np.complex64)
    corners[::2] += complex(x, -y)  # The other half of each corner is its depth and its colour.
    return corners.tobytes()


@lru_cache(maxsize=64)
def _paints(colour: Colour) -> tuple[bytes, bytes]:
    """For a shape, and for the outside of its rim."""
    return packed_colour(colour), packed_colour((*colour[:3], 0))


def _mitres(outline: list[complex]) -> list[complex]:
    """For each corner, the step that moves both of its sides outward by 1."""
    sides = [end - start for start, end in zip(outline, outline[1:] + outline[:1], strict=True)]
    area = sum((start.conjugate() * side).imag for start, side in zip(outline, sides, strict=True))
    normals = [side / (abs(side) or 1) * (-1j if area > 0 else 1j) for side in sides]
    return [
        (before + after) / max(1 + (before.conjugate() * after).real, 0.3)
        for before, after in zip(normals[-1:] + normals[:-1], normals, strict=True)
    ]


def filling(corners: int) -> list[int]:
    """A convex shape's corner numbers, three to a triangle."""
    left = list(range(corners))
    numbers: list[int] = []
    while len(left) > 2:  # Cuts off every other corner. A fan's slivers cost far more to draw.
        for at in range(1, len(left), 2):
            numbers += (left[at - 1], left[at], left[(at + 1) % len(left)])
        left = left[::2]
    return numbers


@cache
def _triangles(corners: int, soft_sides: tuple[bool, ...]) -> list[int]:
    """With those of the rim. The outer ring is numbered on from the inner one."""
    numbers = filling(corners)
    for inner in itertools.compress(range(corners), soft_sides):
        following = (inner + 1) % corners
        numbers += (inner, inner + corners, following, following, inner + corners, following + corners)
    return numbers
