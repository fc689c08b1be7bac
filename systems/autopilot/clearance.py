"""How steeply an aircraft may dive, or must climb, to stay clear of the land and all that stands on it."""

import math

from components.autopilot import Skyline
from components.obstacles import Obstacles
from components.real_flight import Airframe
from components.space import GRAVITY, Vector, clamp
from systems.obstacles.queries import highest_near
from systems.real_flight.wing import stall_speed
from systems.resources import resource

#: A square's side, and how far from its middle its highest point is looked for. In metres.
_SIDE = 64
_REACH = 56
_MARGIN = 14
#: It looks where it will be after so many seconds.
_AHEAD = (0, 0.7, 1.4, 2.2, 3.2, 4.5)
#: For a pull-out: the seconds to roll level, and the least and the most acceleration that it counts on.
_REACTION = 0.9
_PULLS = (7, 36)
#: Ground that is further ahead than so many seconds can be climbed over, with this share of the power.
_SOON = 1.5
_CLIMBING_SHARE = 0.55
_STEEPEST = 0.8


def least_slope(place: Vector, way: Vector, speed: float, airframe: Airframe) -> float:
    """The sine of the least angle of climb that is safe, for a flight toward some direction."""
    pull = clamp(GRAVITY * (0.65 * (speed / stall_speed(airframe)) ** 2 - 1), *_PULLS)
    best_climb = _CLIMBING_SHARE * 1000 * airframe.engine.kilowatts / (airframe.mass * GRAVITY)
    obstacles = resource(Obstacles)
    spare = place.y - obstacles.ground.ceiling - obstacles.tallest
    if spare > speed * (_REACTION + speed / pull):
        return -1
    skyline = resource(Skyline)
    reach = speed / max(math.hypot(way.x, way.z), 0.5)
    climb = -math.inf
    for seconds in _AHEAD:
        floor = _top_near(skyline, obstacles, place + way * (reach * seconds), place.y)
        spare = place.y - floor - _MARGIN
        if spare < 0:
            climb = max(climb, -1.5 * spare / max(seconds, 1))
        else:
            climb = max(climb, -_safe_sink(spare + best_climb * max(seconds - _SOON, 0), pull))
    return clamp(climb / max(speed, 10), -1, _STEEPEST)


def with_slope(way: Vector, slope: float, otherwise: Vector) -> Vector:
    """The same bearing at another angle of climb. A way that is straight up or down has none of its own."""
    level = Vector(way.x, 0, way.z)
    if level.length() < 0.05:
        level = Vector(otherwise.x, 0, otherwise.z)
    level = level.normalized() * math.sqrt(1 - slope**2)
    return Vector(level.x, slope, level.z)


def _safe_sink(height: float, pull: float) -> float:
    """The rate of descent from which a pull-out takes just that height."""
    return pull / 2 * (math.sqrt(_REACTION**2 + 4 * height / pull) - _REACTION)


def _top_near(skyline: Skyline, obstacles: Obstacles, place: Vector, altitude: float) -> float:
    """Scenery is slow to look at, and so is left out while the tallest there is could not matter."""
    square = round(place.x / _SIDE), round(place.z / _SIDE)
    x = square[0] * _SIDE
    z = square[1] * _SIDE
    if square not in skyline.land:
        heights, _, _ = obstacles.ground.patch(x - _REACH, z - _REACH, x + _REACH, z + _REACH)
        skyline.land[square] = max(float(heights.max()), obstacles.ground.water_level)
    if altitude > skyline.land[square] + 2 * obstacles.tallest:
        return skyline.land[square] + obstacles.tallest / 4
    if square not in skyline.scenery:
        skyline.scenery[square] = highest_near(obstacles, x, z, _REACH)
    return skyline.scenery[square]
