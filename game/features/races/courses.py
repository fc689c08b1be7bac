"""Ring courses: the game's own, and those in `courses/` of the user's folder."""

import math
from collections.abc import Callable
from typing import Annotated, NamedTuple

from components.races import Course
from game.errors import UserError
from game.features.real_flight.aircraft import aircraft_or_default
from game.files.content import ContentLoader, Title
from game.files.options import Chosen
from game.files.schema import Between, Length

MOST_RINGS = 200
#: Every place lies within this many metres of the island's middle, where no warning shows.
REACH = 2800

type Place = Annotated[tuple[float, float, float], Between(-REACH, REACH), Length(item="number")]
type Seconds = Annotated[float, Between(1, 36_000)]


class CourseFile(NamedTuple):
    rings: Annotated[tuple[Place, ...], Length(1, MOST_RINGS, "ring")]
    gold: Seconds
    silver: Seconds
    bronze: Seconds
    title: Title = ""
    radius: Annotated[float, Between(5, 60)] = 18.0
    start: Place | None = None


def find_course(typed: str) -> Course | None:
    return COURSES.find(typed, "none")


def offered_courses(tell: Callable[[str], None]) -> list[tuple[Course | None, str]]:
    return [(None, "Free flight"), *((course, course.title) for course in COURSES.usable(tell))]


def chosen_course(chosen: Chosen) -> Course | None:
    """A course is laid out on the island, and on no other ground."""
    return None if chosen.get("terrain") else chosen.get("course")


def race_name(chosen: Chosen) -> str:
    """In real flight each aircraft has best times of its own, and so has arcade flight with energy."""
    if chosen.get("flight") == "real":
        return f"{chosen['course'].name}/{aircraft_or_default(chosen['aircraft']).name}"
    return f"{chosen['course'].name}{'//energy' * (chosen.get('energy') == 'on')}"


def _course(file: CourseFile, name: str) -> Course:
    if file.start:
        _check_reach(file.start, "start")
    for count, (before, ring) in enumerate(zip((file.start, *file.rings), file.rings, strict=False), 1):
        _check_reach(ring, f"ring {count}")
        if before and math.dist(before[::2], ring[::2]) < 10:
            raise UserError(f"ring {count} must be at least 10 m on from the place before it")
    if not file.gold <= file.silver <= file.bronze:
        raise UserError("the times must rise from gold to silver to bronze")
    times = (file.gold, file.silver, file.bronze)
    return Course(name, file.title or name.title(), file.radius, file.start, file.rings, times)


def _check_reach(place: Place, what: str) -> None:
    if math.hypot(place[0], place[2]) > REACH:
        raise UserError(f"{what} is more than {REACH} m from the middle of the island")


COURSES = ContentLoader("course", "courses", 1, CourseFile, _course)
