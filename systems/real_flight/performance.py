"""What an aircraft can do, by its file: its climb, its cornering, and its time round a course."""

import itertools
import math
from collections.abc import Sequence

from components.real_flight import Airframe
from components.space import GRAVITY, Vector
from systems.real_flight.air import density_at
from systems.real_flight.forces import full_thrust
from systems.real_flight.wing import stall_speed

#: A racing pilot keeps above this share of the stall speed, and below this share of the top speed.
CLIMB_MARGIN = 1.3
SPEED_MARGIN = 0.88
#: The g for which a corner's speed is chosen, and the share of the structure's limit where that is less.
_CORNER_LOAD = 3.5
_LIMIT_SHARE = 0.7
#: A corner is taken on this share of the radius that would join its three rings smoothly.
_RADIUS_SHARE = 0.85
#: Circling to gain height, it climbs at this share of its best.
_CIRCLING_CLIMB = 0.6
#: It rolls through about this many radians between two corners, which takes room from the turn.
_ROLL_BETWEEN = 1.6
#: No line is as short as the straight legs.
_DETOUR = 1.02
_STEP = 25


def _drag(airframe: Airframe, speed: float, altitude: float, load: float) -> float:
    wing = airframe.wing
    force_scale = density_at(altitude) * speed**2 / 2 * wing.area / airframe.mass
    lift = min(load * GRAVITY / force_scale, wing.most_lift)
    return (wing.drag + wing.induced_drag * lift**2) * force_scale


def spare_thrust(airframe: Airframe, speed: float, altitude: float, load: float = 1) -> float:
    """At full throttle, less the drag, as an acceleration."""
    thrust = full_thrust(airframe.engine, speed, density_at(altitude))
    return thrust / airframe.mass - _drag(airframe, speed, altitude, load)


def best_climb(airframe: Airframe, speed: float, altitude: float) -> float:
    """Metres a second, at some speed."""
    return spare_thrust(airframe, speed, altitude) * speed / GRAVITY


def _curvature(before: Vector, ring: Vector, after: Vector) -> float:
    inward = (ring - before).normalized()
    onward = after - ring
    return (onward.normalized() - inward).length() / max(onward.length(), 1)


def corner_speed(airframe: Airframe, before: Vector, ring: Vector, after: Vector) -> float:
    load = min(_CORNER_LOAD, _LIMIT_SHARE * airframe.limits.most_load)
    # The rate of roll grows with the speed, so a roll takes the same distance at any.
    rolling = _ROLL_BETWEEN * airframe.roll.damping * airframe.wing.span / (2 * airframe.roll.control)
    share = max(_RADIUS_SHARE - rolling / max((after - ring).length(), 1), _RADIUS_SHARE / 4)
    return math.sqrt(load * GRAVITY * share / max(_curvature(before, ring, after), 1e-9))


def course_seconds(airframe: Airframe, places: Sequence[Vector]) -> float:
    """About what a good pilot takes from the first place, begun at cruising speed, to the last."""
    speed = airframe.cruise_speed
    seconds = 0.0
    for number, (start, end) in enumerate(itertools.pairwise(places)):
        corners = [places[at - 1 : at + 2] for at in (number, number + 1) if 0 < at < len(places) - 1]
        curvature = sum(_curvature(*corner) for corner in corners) / 2
        slowest = CLIMB_MARGIN * stall_speed(airframe, density=density_at(end.y))
        fastest = min(
            (SPEED_MARGIN * airframe.limits.top_speed, *(corner_speed(airframe, *at) for at in corners))
        )
        length = (end - start).length()
        steps = math.ceil(length / _STEP)
        for _ in range(steps):
            load = math.hypot(1, speed**2 * curvature / GRAVITY)
            gained = spare_thrust(airframe, speed, end.y, load) * length - GRAVITY * (end.y - start.y)
            energy = speed**2 / 2 + gained / steps
            # Height that it lacks the energy for has to be circled for.
            lacking = max(slowest**2 / 2 - energy, 0) / GRAVITY
            seconds += lacking / max(_CIRCLING_CLIMB * best_climb(airframe, slowest, end.y), 0.2)
            # And height that would take it past its top speed, even with the throttle closed.
            drag = _drag(airframe, speed, end.y, load)
            gliding = speed**2 / 2 - (drag * length + GRAVITY * (end.y - start.y)) / steps
            seconds += max(gliding - (SPEED_MARGIN * airframe.limits.top_speed) ** 2 / 2, 0) / (drag * speed)
            speed = max(min(math.sqrt(2 * max(energy, 0)), fastest), slowest)
            seconds += length / steps / speed
    return seconds * _DETOUR
