"""A road with a turning place at each end: its surface, and the route of those who drive on it."""

from dataclasses import replace

import numpy as np

from components.terrain import Floats, HeightField, Mask
from game.world.land.landscape import ROAD_LIFT, Landscape
from game.world.mesh import Mesh, fan, joined, rgba, sheet, unit
from game.world.traffic.routes import Route, line_through, route_through

HALF_WIDTH = 5
TURNING_RADIUS = 13
#: Nothing stands within this many metres of its edge.
_VERGE = 5
_TARMAC = rgba("#666a73")
_PAINT = rgba("#f4efd8")
_SPEED = 16
_TURNING_SPEED = 5
_BRAKING_DISTANCE = 70


def with_road(land: Landscape, line: Floats) -> Landscape:
    """`line` is its middle, as rows of x and z. Trees and houses make way."""

    def is_clear(places: Floats, reach: Floats | float) -> Mask:
        east = places[:, :1] - line[::3, 0]
        south = places[:, 1:] - line[::3, 1]
        gaps = np.sqrt(east * east + south * south)
        from_ends = gaps[:, [0, -1]].min(axis=1)
        return (gaps.min(axis=1) > HALF_WIDTH + reach) & (from_ends > TURNING_RADIUS + reach)

    trees = land.trees[:, [0, 2]]
    room = TURNING_RADIUS + _VERGE
    nearby = ((trees > line.min(axis=0) - room) & (trees < line.max(axis=0) + room)).all(axis=1)
    kept = ~nearby
    kept[nearby] = is_clear(trees[nearby], _VERGE)
    boxes = np.array([prop.solid.box[:, ::2] for prop in land.props])
    standing = is_clear(boxes.mean(axis=1), np.ptp(boxes, axis=1).max(axis=1) / 2)
    props = [
        prop for prop, stays in zip(land.props, standing, strict=True) if stays or prop.soft or prop.lasting
    ]
    return replace(land, trees=land.trees[kept], props=props, roads=_surface(line))


def _rightward(line: Floats) -> Floats:
    return unit(np.gradient(line, axis=0))[:, ::-1] * (-1, 1)


def _surface(line: Floats) -> Mesh:
    def strip(points: Floats, right: Floats, half_width: float, lift: float, colour: Floats) -> Mesh:
        edges = np.stack([points + right * half_width, points - right * half_width], axis=1)
        return sheet(np.insert(edges, 1, lift, axis=2), colour)

    right = _rightward(line)
    paint = strip(line, right, 0.25, 0.08, _PAINT)
    dashes = paint.only(np.arange(len(paint.corners)) // 2 % 3 == 0)
    angles = np.linspace(2 * np.pi, 0, 13)
    rim = np.stack([np.cos(angles), np.zeros_like(angles), np.sin(angles)], axis=1) * TURNING_RADIUS
    ends = [fan([(0, 0, 0), *rim], _TARMAC).moved(x, 0.1, z) for x, z in line[[0, -1]]]
    return joined([strip(line[::2], right[::2], HALF_WIDTH, 0, _TARMAC), dashes, *ends])


def drive(line: Floats, ground: HeightField) -> Route:
    """There and back, keeping to the right."""
    corners = []
    for way in (line, line[::-1]):
        right = _rightward(way)
        ahead = unit(way[-1] - way[-2])
        angles = np.radians(np.linspace(-10, 190, 8))[:, None]
        corners.append((way + right * HALF_WIDTH / 2)[2:-2])
        corners.append(way[-1] + (np.cos(angles) * right[-1] + np.sin(angles) * ahead) * (TURNING_RADIUS - 4))
    points = line_through(np.concatenate(corners), 4, closed=True)
    from_end = np.linalg.norm(points[:, None] - line[[0, -1]], axis=2).min(axis=1)
    speeds = np.interp(from_end, (TURNING_RADIUS, _BRAKING_DISTANCE), (_TURNING_SPEED, _SPEED))
    return route_through(np.insert(points, 1, ground.land_under(*points.T) + ROAD_LIFT, axis=1), speeds)
