"""Finds the obstacles near a place, at a cost that does not grow with how many there are elsewhere."""

import math
from bisect import bisect

import numpy as np

from components.obstacles import Area, Obstacle, Obstacles, Square
from components.space import Triple
from components.terrain import Floats
from systems.obstacles.geometry import matrix_of

#: A square's side in metres.
SIDE = 128
#: More than this many are forgotten, and filled again when they are needed.
_MOST_SQUARES = 4096
#: An obstacle that reaches into a square stands no further outside it than this.
_OVERHANG = 20


def near(obstacles: Obstacles, low: Triple, high: Triple) -> list[Obstacle]:
    """Those that may reach into the box between two corners. A large one may be listed twice."""
    found = _moving_near(obstacles, low, high) if obstacles.moving else []
    if low[1] > top_of_fixed(obstacles):
        return found
    for column in range(math.floor(low[0] / SIDE), math.floor(high[0] / SIDE) + 1):
        for row in range(math.floor(low[2] / SIDE), math.floor(high[2] / SIDE) + 1):
            square = obstacles.squares.get((column, row)) or _new_square(obstacles, column, row)
            if low[1] > square.top:
                continue
            held = _fill(obstacles, square, column, row) if square.obstacles is None else square.obstacles
            overlaps = (square.boxes <= (*high, -low[0], -low[1], -low[2])).all(axis=1)
            found += [held[at] for at in overlaps.nonzero()[0].tolist()]
    return found


def top_of_fixed(obstacles: Obstacles) -> float:
    return min(obstacles.ground.ceiling + obstacles.tallest, obstacles.skyline)


def triangles_of(obstacle: Obstacle) -> Floats:
    """In the world's frame."""
    triangles = obstacle.solid.triangles.astype(float) * obstacle.size
    if obstacle.orientation is not None:
        triangles = triangles @ matrix_of(obstacle.orientation)
    return triangles + obstacle.place


def _moving_near(obstacles: Obstacles, low: Triple, high: Triple) -> list[Obstacle]:
    reach = obstacles.moving_reach
    first = bisect(obstacles.moving, low[0] - reach, key=_easting)
    last = bisect(obstacles.moving, high[0] + reach, key=_easting)
    return [
        each
        for each in obstacles.moving[first:last]
        if low[1] - reach < each.place[1] < high[1] + reach
        and low[2] - reach < each.place[2] < high[2] + reach
    ]


def _easting(obstacle: Obstacle) -> float:
    return obstacle.place[0]


def _area(column: int, row: int, margin: float = 0) -> Area:
    west = column * SIDE
    north = row * SIDE
    return Area(west - margin, north - margin, west + SIDE + margin, north + SIDE + margin)


def _new_square(obstacles: Obstacles, column: int, row: int) -> Square:
    if len(obstacles.squares) >= _MOST_SQUARES:
        obstacles.squares.clear()
    heights, _, _ = obstacles.ground.patch(*_area(column, row, _OVERHANG))
    square = Square(max(float(heights.max()), obstacles.ground.water_level) + obstacles.tallest)
    obstacles.squares[column, row] = square
    return square


def _fill(obstacles: Obstacles, square: Square, column: int, row: int) -> list[Obstacle]:
    held = square.obstacles = list(obstacles.within(_area(column, row)))
    square.top = -math.inf
    if held:
        boxes = np.array([each.solid.box for each in held]) * [[[each.size]] for each in held]
        boxes += [[each.place] for each in held]
        square.boxes = np.hstack([boxes[:, 0], -boxes[:, 1]])
        square.top = float(boxes[:, 1, 1].max())
    return held
