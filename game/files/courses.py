"""Ring courses: the game's own, and those in `courses/` of the user's folder."""

import itertools
import math
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from components.challenge import MEDALS, Course
from game.files.folders import ASSETS, user_folder
from game.files.text import MEGABYTE, read_text
from game.files.typed_toml import mended
from game.mistakes import Mistake, choose, number, whole_number

VERSION = 1
LIMIT = MEGABYTE
MOST_RINGS = 200
MOST_FILES = 500
#: Every place lies within this many metres of the island's middle, where no warning shows.
REACH = 2800
_KEYS = ("version", "title", "radius", "start", "rings", *MEDALS)
_NO_COURSE = "none"


def course_files() -> dict[str, list[Path]]:
    """By name. Built-in files are numbered, to set their order; the number is no part of the name."""
    files = {path.stem.partition("-")[2]: [path] for path in sorted((ASSETS / "courses").glob("*.toml"))}
    try:
        theirs = sorted((user_folder() / "courses").iterdir())
    except OSError:
        theirs = []
    usable = (path for path in theirs if path.suffix.lower() == ".toml" and not path.name.startswith("."))
    for path in itertools.islice(usable, MOST_FILES):
        files.setdefault(path.stem.lower(), []).append(path)
    return files


def find_course(typed: str) -> Course | None:
    files = course_files()
    name = choose(typed, (*files, _NO_COURSE), "course")
    return read_course(files[name][0], name) if name in files else None


def offered_courses(tell: Callable[[str], None]) -> list[tuple[Course | None, str]]:
    offered: list[tuple[Course | None, str]] = [(None, "Free flight")]
    for name, (path, *clashing) in course_files().items():
        for other in clashing:
            tell(f"{other}: the name {name!r} is already taken")
        try:
            course = read_course(path, name)
        except Mistake as mistake:
            tell(str(mistake))
        else:
            offered.append((course, course.title))
    return offered


def read_course(path: Path, name: str) -> Course:
    text = read_text(path, LIMIT)
    try:
        table = {choose(key, _KEYS, "key"): value for key, value in tomllib.loads(mended(text)).items()}
        return _course(table, name)
    except (ValueError, RecursionError, Mistake) as error:
        raise Mistake(f"{path}: {error}") from None


def _course(table: dict[str, Any], name: str) -> Course:
    if whole_number(str(table.get("version", VERSION)), "version", 1, 10**6) > VERSION:
        raise Mistake(f"it is for a newer Wingover (format {table['version']})")
    if missing := [key for key in ("rings", *MEDALS) if key not in table]:
        raise Mistake(f"{', '.join(missing)} must be given")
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
    return Course(name, str(table.get("title", name.title()))[:40], radius, start, rings, tuple(times))


def _place(value: Any, what: str) -> tuple[float, float, float]:
    if not isinstance(value, list) or len(value) != 3:
        raise Mistake(f"{what} must be three numbers, [x, y, z], with points for decimals")
    x, y, z = (number(str(part), f"each number of {what}", -REACH, REACH) for part in value)
    if math.hypot(x, z) > REACH:
        raise Mistake(f"{what} is more than {REACH} m from the middle of the island")
    return x, y, z
