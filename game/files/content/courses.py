"""Ring courses: the game's own, and those in `courses/` of the user's folder."""

import math
from collections.abc import Callable
from typing import Any

from components.challenge import MEDALS, Course
from game.files.content.shelf import Shelf, title_in, with_keys
from game.mistakes import Mistake, number

MOST_RINGS = 200
#: Every place lies within this many metres of the island's middle, where no warning shows.
REACH = 2800


def find_course(typed: str) -> Course | None:
    return COURSES.find(typed, "none")


def offered_courses(tell: Callable[[str], None]) -> list[tuple[Course | None, str]]:
    return [(None, "Free flight"), *((course, course.title) for course in COURSES.usable(tell))]


def _course(raw: dict[str, Any], name: str) -> Course:
    table = with_keys(raw, ("title", "radius", "start", "rings", *MEDALS), ("rings", *MEDALS))
    if not isinstance(table["rings"], list) or not 1 <= len(table["rings"]) <= MOST_RINGS:
        raise Mistake(f"rings must be a list of 1 to {MOST_RINGS} places")
    rings = tuple(_place(ring, f"ring {count}") for count, ring in enumerate(table["rings"], 1))
    start = _place(table["start"], "start") if "start" in table else None
    for count, (before, ring) in enumerate(zip((start, *rings), rings, strict=False), 1):
        if before and math.dist(before[::2], ring[::2]) < 10:
            raise Mistake(f"ring {count} must be at least 10 m on from the place before it")
    times = [number(str(table[medal]), medal, 1, 36_000) for medal in MEDALS]
    if times != sorted(times):
        raise Mistake("the times must rise from gold to silver to bronze")
    radius = number(str(table.get("radius", 18)), "radius", 5, 60)
    return Course(name, title_in(table, name), radius, start, rings, tuple(times))


def _place(value: Any, what: str) -> tuple[float, float, float]:
    if not isinstance(value, list) or len(value) != 3:
        raise Mistake(f"{what} must be three numbers, [x, y, z], with points for decimals")
    x, y, z = (number(str(part), f"each number of {what}", -REACH, REACH) for part in value)
    if math.hypot(x, z) > REACH:
        raise Mistake(f"{what} is more than {REACH} m from the middle of the island")
    return x, y, z


COURSES = Shelf("course", "courses", 1, _course)
