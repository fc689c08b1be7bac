"""The line through a course's rings, for any way of flying."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import esper
import numpy as np

from components.gates import Gate, GateCourse
from components.scoring import Score
from components.space import UP, Vector, attitude_of, clamp, facing, heading_vector, pitch_of, wrapped, yaw_of
from components.terrain import HeightField
from systems.resources import resource

#: The share of an error in the climb that is closed in a second, where the ground or the speed decides it.
CLIMB_GAIN = 1.5
#: Metres that it keeps from the ground, and the seconds ahead at which it looks for that.
CLEARANCE = 8
_LOOK_SECONDS = (0.5, 1, 1.5, 2, 2.7, 3.5, 4.5, 6, 8)
#: Away from a course's own line, it keeps this much higher.
_OVER_TREES = 32
_RINGS_DRAWN = 12
#: Metres between the points of a line.
_SPACING = 8
#: Nobody has cleared the way beyond the last ring, so the line goes on by this much, and this much higher.
_RUN_OUT = 300
_RUN_OUT_RISE = 60
#: A line is drawn anew when the aircraft is so many metres off it, or the ring so many degrees off the nose.
_ASTRAY = 30
_WIDE = 75
#: It pulls back to the line as a damped spring does, in radians a second: at most, and at one second of lead.
_STIFFEST = 1.5
_STIFFNESS = 0.9
_DAMPING = 0.85
#: The share of its lead by which it bends with the line before it gets there.
_PREVIEW = 0.6
_HARDEST = 180


class Agility(NamedTuple):
    #: Of its tightest turn, in metres.
    radius: float
    #: The seconds that it takes to begin a turn.
    lead: float


class PathRates(NamedTuple):
    """Degrees a second, of the path over the ground."""

    left: float
    up: float


def rings_ahead(entity: int) -> Sequence[Gate]:
    passed = len(esper.component_for_entity(entity, Score).results)
    return resource(GateCourse).gates[passed:]


def spline(start: Vector, direction: Vector, places: Sequence[Vector]) -> list[Vector]:
    """Points along the curve that bends least, from a start in some direction through some places."""
    knots = np.array([tuple(place) for place in (start, *places)])
    legs = np.diff(knots, axis=0)
    lengths = np.maximum(np.linalg.norm(legs, axis=1), 1)
    # A cubic spline's tangents: its curvature is the same on both sides of each knot, and none at the end.
    weights = np.zeros((len(knots), len(knots)))
    sums = np.zeros_like(knots)
    for leg, length in enumerate(lengths):
        weights[leg : leg + 2, leg : leg + 2] += np.array([[2, 1], [1, 2]]) / length
        sums[leg : leg + 2] += 3 * legs[leg] / length**2
    weights[0] = np.eye(len(knots))[0]
    sums[0] = tuple(direction)
    tangents = np.linalg.solve(weights, sums)
    pieces = []
    for leg, length in enumerate(lengths):
        t = np.linspace(0, 1, math.ceil(length / _SPACING), endpoint=False)[:, None]
        bowing = (tangents[leg] * (1 - t) - tangents[leg + 1] * t) * length * t * (1 - t)
        pieces.append(knots[leg] + legs[leg] * t * t * (3 - 2 * t) + bowing)
    # Rounded, so that the last digits of one linear algebra library or another do not change a replay.
    return [Vector(*point) for point in np.round(np.concatenate([*pieces, knots[-1:]]), 3).tolist()]


class RacingLine:
    """It is drawn through the next rings, and again when the aircraft has left it or is near its end."""

    def __init__(self) -> None:
        self._points: list[Vector] = []
        self._at = 0
        #: How many rings there will be left when it is time to draw the next stretch.
        self._lasts_until = 0
        self._has_missed = False

    def bend(self, place: Vector, motion: Vector, rings: Sequence[Gate], agility: Agility) -> PathRates:
        offset = rings[0].centre - place
        bearing = wrapped(yaw_of(offset) - yaw_of(motion))
        if abs(bearing) > _WIDE and offset.length() > rings[0].width:
            self._points = []
            self._has_missed = True
            # No turn reaches a ring inside the turning circle, so it flies on until there is room.
            left = math.copysign(_HARDEST, bearing) if offset.length() > 3 * agility.radius else 0
            climb = clamp(pitch_of(offset), -8, 10)
            return over_the_ground(place, motion, left, climb, agility.radius)
        if len(rings) <= self._lasts_until or not self._keeps_up(place):
            self._draw(place, motion, rings)
        return self._along(place, motion, agility, offset.length())

    def _keeps_up(self, place: Vector) -> bool:
        points = self._points
        while self._at + 2 < len(points):
            here, following = points[self._at : self._at + 2]
            if (place - following).dot(following - here) < 0:
                return (place - here).length() < _ASTRAY
            self._at += 1
        return False

    def _draw(self, place: Vector, motion: Vector, rings: Sequence[Gate]) -> None:
        """After a miss it makes sure of one ring, and takes no thought for the next."""
        through = [ring.centre for ring in rings[: 1 if self._has_missed else _RINGS_DRAWN]]
        self._lasts_until = len(rings) - (1 if self._has_missed else _RINGS_DRAWN // 2)
        self._has_missed = False
        onward = (through[-1] - [place, *through][-2]).normalized()
        beyond = through[-1] + onward * _RUN_OUT + UP * _RUN_OUT_RISE
        self._points = spline(place, motion.normalized(), [*through, beyond])
        self._at = 0

    def _ahead(self, metres: float) -> int:
        return min(self._at + round(metres / _SPACING), len(self._points) - 3)

    def _along(self, place: Vector, motion: Vector, agility: Agility, to_ring: float) -> PathRates:
        points = self._points
        speed = max(motion.length(), 1)
        tangent = (points[self._at + 1] - points[self._at]).normalized()
        previewed = self._ahead(speed * agility.lead * _PREVIEW)
        first, second, third = points[previewed : previewed + 3]
        curving = (
            ((third - second).normalized() - (second - first).normalized()) * 2 / (third - first).length()
        )
        off = points[self._at] - place
        off -= tangent * off.dot(tangent)
        spring = min(_STIFFNESS / agility.lead, _STIFFEST)
        wanted = curving * speed**2 + off * spring**2 + (tangent * speed - motion) * (2 * _DAMPING * spring)
        right, up, _ = facing(motion).conjugate().xform(wanted) * math.degrees(1 / speed)
        # Where the ground is too near the line, as it may be on a user's course, it goes over.
        ahead = points[self._ahead(speed / 2) : self._ahead(min(speed * _LOOK_SECONDS[-1], to_ring)) : 2]
        least = (_least_climb(place, ahead) - pitch_of(motion)) * CLIMB_GAIN
        return PathRates(-right, max(up, least))


def over_the_ground(place: Vector, motion: Vector, left: float, climb: float, radius: float) -> PathRates:
    """A steady turn at some degrees of climb, or more where the ground that it turns over needs it."""
    speed = max(motion.length(), 1)
    course = attitude_of(facing(motion))
    tightest = math.degrees(speed / radius)
    turning = clamp(left, -tightest, tightest)
    ahead = (
        place + heading_vector(course.yaw + clamp(turning * look / 2, -60, 60)) * speed * look
        for look in _LOOK_SECONDS
    )
    return PathRates(
        left, (max(climb, _least_climb(place - UP * _OVER_TREES, ahead)) - course.pitch) * CLIMB_GAIN
    )


def _least_climb(place: Vector, ahead: Iterable[Vector]) -> float:
    """The degrees that clear the ground at some places."""
    terrain = resource(HeightField)
    slopes = (
        math.atan2(terrain.surface_at(x, z) + CLEARANCE - place.y, math.hypot(x - place.x, z - place.z))
        for x, _, z in ahead
    )
    return math.degrees(max(slopes, default=-math.pi / 2))
