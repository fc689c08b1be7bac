"""Closed routes, and the travellers on them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from components.space import GRAVITY, Triple
from components.terrain import Floats
from components.traffic import Timetable
from game.world.land.obstacles import Lane, in_lane
from game.world.traffic.vehicles import Vehicle

#: The steps of time in a lap.
STEPS = 1024
#: Metres between the points of a line.
SPACING = 4


class Route(NamedTuple):
    #: As `Timetable.laps` has it.
    lap: Floats
    seconds: float


class Traveller(NamedTuple):
    vehicle: Vehicle
    route: Route
    head_start: float


def timetable_of(travellers: Sequence[Traveller]) -> Timetable:
    return Timetable(
        np.array([each.route.lap for each in travellers], np.float32).reshape(-1, STEPS + 1, 6),
        np.array([each.route.seconds for each in travellers]),
        np.array([each.head_start for each in travellers]),
    )


def distances_along(points: Floats) -> Floats:
    return np.concatenate([[0], np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()])


def _resampled(points: Floats, measures: Floats, count: int) -> Floats:
    """At even steps of some measure along them, such as distance or time."""
    wanted = np.linspace(0, measures[-1], count)
    return np.stack([np.interp(wanted, measures, column) for column in points.T], axis=1)


def line_through(corners: ArrayLike, bend: float, closed: bool) -> Floats:
    """Points along some corners, which are rounded off over about `bend` metres each way."""
    points = np.array(corners, float)
    if closed:
        points = np.concatenate([points, points[:1]])
    along = distances_along(points)
    points = _resampled(points, along, round(along[-1] / SPACING) + 1)
    return smoothed(points[:-1] if closed else points, round(bend / SPACING), closed)


def smoothed(points: Floats, reach: int, closed: bool) -> Floats:
    """Each becomes a weighted mean of its neighbours, up to `reach` points away."""
    weights = np.hanning(2 * reach + 3)[1:-1]
    padded = (
        np.pad(column, reach, "wrap") if closed else np.pad(column, reach, "reflect", reflect_type="odd")
        for column in points.T
    )
    return np.stack([np.convolve(column, weights / weights.sum(), "valid") for column in padded], axis=1)


def route_through(points: Floats, speeds: Floats | float, banks: bool = False) -> Route:
    """Round a closed line of places, at a speed for each. What `banks` leans into its turns."""
    ring = np.concatenate([points, points[:1]])
    times = np.concatenate([[0], (np.diff(distances_along(ring)) / speeds).cumsum()])
    places = _resampled(ring, times, STEPS + 1)[:-1]
    step = times[-1] / STEPS
    velocity = (np.roll(places, -1, axis=0) - np.roll(places, 1, axis=0)) / (2 * step)
    east, up, south = np.concatenate([velocity, velocity[:1]]).T
    speed = np.hypot(east, south)
    yaw = np.unwrap(np.arctan2(-east, -south))
    roll = np.arctan(np.gradient(yaw, step) * speed / GRAVITY) * banks
    attitudes = np.degrees(np.stack([yaw, np.arctan2(up, speed), roll], axis=1))
    return Route(np.hstack([np.concatenate([places, places[:1]]), attitudes]), float(times[-1]))


def circle(centre: Triple, radius: float, speed: float) -> Route:
    """From its southernmost point, turning left; or with a negative radius, from the north, turning right."""
    angles = np.linspace(0, 2 * np.pi, STEPS + 1)
    lap = np.zeros((STEPS + 1, 6))
    lap[:, 0] = abs(radius) * np.sin(angles)
    lap[:, 2] = radius * np.cos(angles)
    lap[:, :3] += centre
    lap[:, 3] = np.degrees(angles) * np.sign(radius) - 90
    return Route(lap, 2 * np.pi * abs(radius) / speed)


def is_clear_of(traveller: Traveller, lane: Lane | None) -> bool:
    """True if no part of it ever enters the lane."""
    if lane is None:
        return True
    low, high = traveller.vehicle.solid.box
    reach = np.hypot(*np.maximum(-low, high)[::2])
    places = traveller.route.lap[::4, :3]
    halves = np.abs(np.diff(places, axis=0)) + np.array((reach, (high[1] - low[1]) / 2, reach))
    return not in_lane(places[:-1] + np.array((0, (high[1] + low[1]) / 2, 0)), halves, lane).any()
