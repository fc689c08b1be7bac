"""The player's best score in each lesson and on each day, and the licences that they earn."""

import datetime
from typing import Annotated, NamedTuple, TypedDict

from components.lessons import FULL_SCORE, Lesson
from game.files.progress import ProgressFile, Section
from game.files.schema import Between
from game.modes.school.lessons import built_in_lessons

type _Scores = dict[str, Annotated[int, Between(0, FULL_SCORE)]]


class _Saved(TypedDict):
    #: Only passes are kept: by a lesson's name, and by the date of a challenge that was flown on its day.
    lessons: _Scores
    days: _Scores


GRADES = Section(_Saved, _Saved(lessons={}, days={}))


class Licence(NamedTuple):
    name: str
    title: str
    #: The paint scheme that it earns.
    scheme: str

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for lesson in built_in_lessons() if lesson.licence == self.name]


LICENCES = (
    Licence("student", "Student licence", "sunrise"),
    Licence("pilot", "Pilot's licence", "lagoon"),
    Licence("advanced", "Advanced licence", "orchid"),
    Licence("display", "Display and combat licence", "midnight"),
)


def best_in(progress: ProgressFile, lesson: Lesson) -> int | None:
    saved = progress.read(GRADES)
    return saved["lessons"].get(lesson.name, saved["days"].get(lesson.name))


def medal_in(progress: ProgressFile, lesson: Lesson) -> str | None:
    return lesson.medal_for(best_in(progress, lesson) or 0)


def note_pass(progress: ProgressFile, lesson: Lesson, score: int, is_daily: bool) -> None:
    def keep_better(saved: _Saved) -> None:
        scores = saved["days"] if is_daily else saved["lessons"]
        scores[lesson.name] = max(score, scores.get(lesson.name, 0))

    progress.update(GRADES, keep_better)


def holds(progress: ProgressFile, licence: Licence) -> bool:
    return all(medal_in(progress, lesson) for lesson in licence.lessons)


def streak(progress: ProgressFile, today: datetime.date) -> int:
    """The days in a row whose challenges were passed. Today does not break it before it is over."""
    days = progress.read(GRADES)["days"]
    last = today.toordinal() - (today.isoformat() not in days)
    count = 0
    while datetime.date.fromordinal(last - count).isoformat() in days:
        count += 1
    return count
