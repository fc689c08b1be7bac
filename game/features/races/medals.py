"""The times that earn a medal, for the aircraft that is flown."""

import itertools
import math
from functools import lru_cache

from components.races import Course
from components.real_flight import Airframe
from components.space import Vector
from game.features.real_flight.aircraft import aircraft_or_default
from game.files.options import Chosen
from systems.real_flight.performance import course_seconds

#: A course's file gives its times for arcade flight, which goes at this many metres a second.
_STATED_SPEED = 48


def medal_times(chosen: Chosen) -> tuple[float, ...]:
    """The most seconds for gold, silver and bronze, in a race with these options."""
    course: Course = chosen["course"]
    if chosen.get("flight") != "real":
        return course.medal_times
    return _fitted(course, aircraft_or_default(chosen["aircraft"]))


@lru_cache(maxsize=64)
def _fitted(course: Course, airframe: Airframe) -> tuple[float, ...]:
    """Each stays as generous as the course's author made it."""
    places = [Vector(*place) for place in (course.start, *course.rings) if place]
    if len(places) < 2:
        share = _STATED_SPEED / airframe.cruise_speed
    else:
        length = sum((end - start).length() for start, end in itertools.pairwise(places))
        share = course_seconds(airframe, places) * _STATED_SPEED / length
    return tuple(math.ceil(seconds * share) for seconds in course.medal_times)
