"""Lessons: the game's own, those in `lessons/` of the user's folder, and each day's challenge."""

import datetime
import zlib
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from components.lessons import FlyFigure, Lesson, Start
from components.motion import Spawn
from components.real_flight import Airframe
from components.space import Vector, yaw_of
from game.errors import UserError, choose
from game.features.aerobatics.library import Library
from game.features.dogfight.machines import airframe_of
from game.features.dogfight.plans import target_range
from game.features.island.plan import LONG_STRIP
from game.features.real_flight.aircraft import aircraft_or_default
from game.files.content import ContentLoader, one_line
from game.files.options import Chosen, parse_options
from game.modes.school.daily import daily_table, day_named
from game.modes.school.lesson_file import LessonFile
from game.modes.school.steps import steps_of
from game.modes.school.ways import USUAL_OPTIONS, offered_keys, options_of
from systems.aerobatics.figure import Tactic

DAILY = "daily"
_LOWEST_START = 15


def find_lesson(typed: str) -> Lesson:
    if day := day_named(typed):
        return daily_lesson(day)
    return LESSONS.find(typed.strip().replace("-", "_").replace(" ", "_"), DAILY) or daily_lesson(
        datetime.date.today()
    )


@cache
def built_in_lessons() -> tuple[Lesson, ...]:
    return tuple(map(built_in_lesson, LESSONS.built_in()))


@cache
def built_in_lesson(name: str) -> Lesson:
    return LESSONS.read(LESSONS.built_in()[name], name)


def first_lesson() -> Lesson:
    return built_in_lesson(next(iter(LESSONS.built_in())))


def own_lessons(tell: Callable[[str], None]) -> list[Lesson]:
    return [lesson for lesson in LESSONS.usable(tell) if lesson.name not in LESSONS.built_in()]


@lru_cache(maxsize=8)
def daily_lesson(day: datetime.date) -> Lesson:
    return LESSONS.from_table(daily_table(day), day.isoformat())


def options_brought(lesson: Lesson | None) -> Chosen:
    lesson = lesson or first_lesson()
    return {**lesson.options, "lesson": lesson}


def _lesson(file: LessonFile, name: str) -> Lesson:
    if not file.gold >= file.silver >= file.bronze:
        raise UserError("the scores must fall from gold to silver to bronze")
    options = _options(file)
    start = _start(file)
    steps = steps_of(file, start.place if start else LONG_STRIP.centre)
    if file.flight == "real":
        _check_speeds(file, aircraft_or_default(options["aircraft"]))
    if file.targets:
        if file.flight != "dogfight" or start is None:
            raise UserError(
                "targets need " + ("a start" if file.flight == "dogfight" else "flight to be dogfight")
            )
        spawn = Spawn(start.place, start.yaw, airframe_of(options["aircraft"]).cruise_speed)
        options["plan"] = target_range(spawn, [(target.type, Vector(*target.at)) for target in file.targets])
        if sum(table.hit or 0 for table in file.steps) > len(file.targets):
            raise UserError(f"the steps ask for more hits than the {len(file.targets)} targets")
    elif start and file.flight in ("contest", "dogfight"):
        raise UserError(
            f"a {file.flight} chooses its own start" + ", unless it has targets" * (file.flight == "dogfight")
        )
    checksum = zlib.crc32(repr(file._replace(files=None)).encode())
    title = file.title or name.replace("_", " ").capitalize()
    medals = (file.gold, file.silver, file.bronze)
    return Lesson(
        name, checksum, title, file.about, file.licence or "", file.flight, start, steps, medals, options
    )


def _check_speeds(file: LessonFile, airframe: Airframe) -> None:
    """It catches a speed that is given in km/h or knots."""
    top_speed = airframe.limits.top_speed
    for number, table in enumerate(file.steps, 1):
        if table.hold and table.hold.speed and table.hold.speed[0] > top_speed:
            problem = f"speed is in metres a second, and the {airframe.title}'s limit is {top_speed:g}"
            raise UserError(f"step {number}: {problem}")


def _start(file: LessonFile) -> Start | None:
    """With no heading, it faces the first ring, or else north."""
    if file.start is None:
        if file.flight in ("buttons", "arcade") or file.heading is not None or file.speed:
            raise UserError("start must be given")
        return None
    place = Vector(*file.start)
    if place.y < _LOWEST_START:
        raise UserError(
            f"start must be at least {_LOWEST_START} m above the sea; leave it out to start on the strip"
        )
    ring = next((Vector(*table.reach) for table in file.steps if table.reach), place + Vector(0, 0, -1))
    yaw = yaw_of(ring - place) if file.heading is None else -file.heading
    return Start(place, yaw, file.speed)


def _options(file: LessonFile) -> dict[str, Any]:
    declared = options_of(file.flight)
    given = {
        choose(key, offered_keys(file.flight), f"option for {file.flight} flight"): _typed(value)
        for key, value in (file.options or {}).items()
    }
    if file.flight == "contest" and file.steps[0].sequence:
        given["sequence"] = file.steps[0].sequence
    carried = {
        key: table for key, table in (file.files or {}).items() if key in given and declared[key].loader
    }
    typed = [f"{key}={value}" for key, value in given.items() if key not in carried]
    options = parse_options(declared, "lesson", (*USUAL_OPTIONS[file.flight], *typed))
    for key, table in carried.items():
        if loader := declared[key].loader:
            options[key] = loader.from_table(table, given[key][:40])
    options.pop("pilot", None)
    return options


def _typed(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else one_line(value)


def _measure(lesson: Lesson) -> dict[str, Any]:
    """It is called for a file, and not for a replay, which may name a maneuver that is not here."""
    wanted = [
        (at, step.goal.maneuver)
        for at, step in enumerate(lesson.steps, 1)
        if isinstance(step.goal, FlyFigure)
    ]
    if wanted and lesson.name not in LESSONS.built_in():
        figures = [name for name, system in Library().systems.items() if not isinstance(system, Tactic)]
        for number, name in wanted:
            try:
                choose(name, figures, "figure")
            except UserError as error:
                raise UserError(f"step {number}: {error}") from None
    loaders = {key: option.loader for key, option in options_of(lesson.way).items() if option.loader}
    files = {key: loader.tables[found] for key, loader in loaders.items() if (found := lesson.options[key])}
    return {"files": files} if files else {}


LESSONS = ContentLoader("lesson", "lessons", 1, LessonFile, _lesson, measure=_measure)
