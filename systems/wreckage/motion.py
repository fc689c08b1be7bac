"""One tick in the life of a piece: a rigid body that tumbles, bounces, slides, floats and sinks."""

import math

from components.obstacles import Obstacle, Obstacles
from components.space import GRAVITY, TICK, UP, Vector, rotation, then
from components.terrain import Profile
from components.wreckage import Piece
from systems.crashes import surface_normal
from systems.obstacles.queries import first_hit

#: Heavier than life, as a falling wreck is, so that all is over before the respawn.
FALL = 2 * GRAVITY
_RESTITUTION = 0.25
#: A slower touch, in metres a second, does not bounce.
_LEAST_BOUNCE = 2.5
_FRICTION = 0.8
#: Shares of its speed and of its spin that ploughing through earth takes in a second.
_PLOUGHING = 6.0
_ROLLING = 9.0
_WATER_DRAG = 4.5
_STRIP_DRAG = 2.5
#: Metres a second, once it has filled; and the depth from which it is no longer seen.
_SINKING = 2
_LOST_DEPTH = 14
#: The square of the radius of gyration, over that of the radius.
_GYRATION = 0.3
#: It is at rest after so many ticks in which no part of it moves faster than this.
_RESTING_TICKS = 8
_STILL = 0.9
#: Its centre keeps this many metres from a wall.
_WALL_GAP = 0.5
#: Walls are the dearest part, so it looks for them only once in so many ticks, and that far ahead.
_WALL_TICKS = 3


def is_resting(piece: Piece) -> bool:
    return piece.still_ticks >= _RESTING_TICKS


def move(piece: Piece, obstacles: Obstacles) -> None:
    terrain = obstacles.ground
    piece.impact = 0
    piece.touching = False
    if is_resting(piece):
        return
    if piece.wet:
        _float(piece, terrain.water_level - piece.position.y)
    else:
        piece.velocity = piece.velocity * (1 - piece.drag * TICK) - UP * (FALL * TICK)
    if isinstance(terrain, Profile):  # Such ground is drawn as a narrow strip.
        piece.velocity.z *= 1 - _STRIP_DRAG * TICK
    if not piece.clear_ticks:
        _meet_walls(piece, obstacles)
        piece.clear_ticks = _WALL_TICKS
    piece.clear_ticks -= 1
    piece.position = place = piece.position + piece.velocity * TICK
    piece.orientation = then(piece.orientation, rotation(piece.spin, math.degrees(TICK)))
    land = terrain.land_at(place.x, place.z)
    if place.y - land < 2 * piece.fragment.radius:
        _meet_land(piece, land, surface_normal(terrain, place))
    if not piece.wet and land < place.y < terrain.water_level:
        piece.wet = True
        piece.impact = piece.velocity.length()
    slow = piece.velocity.length() + piece.spin.length() * piece.fragment.radius < _STILL
    piece.still_ticks = piece.still_ticks + piece.touching if slow else 0
    if place.y < terrain.water_level - _LOST_DEPTH:
        piece.still_ticks = _RESTING_TICKS


def _float(piece: Piece, depth: float) -> None:
    piece.buoyant_seconds -= TICK
    rise = min(depth * 5, 3) if piece.buoyant_seconds > 0 else -_SINKING
    piece.velocity = piece.velocity + (UP * rise - piece.velocity) * (_WATER_DRAG * TICK)
    piece.velocity.y += (rise - piece.velocity.y) * _WATER_DRAG * TICK  # It meets the water flat.
    piece.spin = piece.spin * (1 - _WATER_DRAG / 2 * TICK)


def is_wall(obstacle: Obstacle) -> bool:
    """Pieces fall through branches. What moves is not where it was when a replay jumps."""
    return obstacle.entity is None and obstacle.solid.kind != "tree"


def _meet_walls(piece: Piece, obstacles: Obstacles) -> None:
    for _ in range(3):  # In a corner, one wall turns it into the next.
        ahead = (
            piece.position + piece.velocity * (_WALL_TICKS * TICK) + piece.velocity.normalized() * _WALL_GAP
        )
        hit = first_hit(obstacles, piece.position, ahead, is_wall)
        if hit is None:
            return
        closing = piece.velocity.dot(hit.normal)
        along = piece.velocity - hit.normal * closing
        hard = abs(closing) > _LEAST_BOUNCE
        piece.velocity = along * (0.6 if hard else 0.97) - hit.normal * (closing * _RESTITUTION)
        piece.spin = piece.spin * 0.85
        piece.impact = max(piece.impact, abs(closing))
        piece.touching = True
    piece.velocity = Vector(0)


def _meet_land(piece: Piece, land: float, normal: Vector) -> None:
    """The land is taken as flat, and pushes at each corner that is in it."""
    clearance = (piece.position.y - land) * normal.y
    arms = (piece.orientation.xform(corner) for corner in piece.fragment.corners)
    sunk = sorted(((clearance + arm.dot(normal), arm) for arm in arms), key=lambda each: each[0])[:3]
    if sunk[0][0] > 0:
        return
    piece.position = piece.position - normal * sunk[0][0]
    piece.touching = True
    for height, arm in sunk:
        if height < sunk[0][0] + 0.05:
            _push(piece, arm, normal)
    piece.velocity = piece.velocity * (1 - _PLOUGHING * TICK)
    piece.spin = piece.spin * (1 - _ROLLING * TICK)


def _push(piece: Piece, arm: Vector, normal: Vector) -> None:
    """An impulse at one corner, for a mass of 1."""
    inertia = _GYRATION * piece.fragment.radius**2
    motion = piece.velocity + piece.spin.cross(arm)
    sink = -motion.dot(normal)
    if sink <= 0:
        return
    bounce = _RESTITUTION if sink > _LEAST_BOUNCE else 0
    support = sink * (1 + bounce) / (1 + arm.cross(normal).length_squared() / inertia)
    slide = motion + normal * sink
    way = slide.normalized()
    grip = min(slide.length() / (1 + arm.cross(way).length_squared() / inertia), _FRICTION * support)
    impulse = normal * support - way * grip
    piece.velocity = piece.velocity + impulse
    piece.spin = piece.spin + arm.cross(impulse) / inertia
    piece.impact = max(piece.impact, support)
