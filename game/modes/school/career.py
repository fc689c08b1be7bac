"""The school's part of the logbook."""

import datetime
from functools import partial

from game.files.progress import ProgressFile
from game.modes.school.grades import GRADES, LICENCES, best_in, holds, medal_in, streak
from game.modes.school.lessons import built_in_lessons, daily_lesson
from game.rounds.career import Career, Challenge, progress_feat

_WEEK = 7


def _records(progress: ProgressFile) -> list[Challenge]:
    return [
        Challenge(
            each.title, str(best_in(progress, each) or ""), medal_in(progress, each), (f"lesson={each.name}",)
        )
        for each in built_in_lessons()
    ]


def _streak(progress: ProgressFile) -> int:
    return streak(progress, datetime.date.today())


def _today(progress: ProgressFile) -> Challenge:
    lesson = daily_lesson(datetime.date.today())
    days = _streak(progress)
    text = lesson.title + (f"; {days} {'day' if days == 1 else 'days'} in a row" if days else "")
    return Challenge(lesson.title, text, medal_in(progress, lesson), (f"lesson={lesson.name}",))


def _totals(progress: ProgressFile) -> list[tuple[str, str]]:
    held = sum(holds(progress, licence) for licence in LICENCES)
    return [("Licences", f"{held} of {len(LICENCES)}"), ("Daily challenges in a row", str(_streak(progress)))]


_FEATS = (
    *(
        progress_feat(
            f"{each.name}_licence", each.title, "Pass all its lessons.", partial(holds, licence=each)
        )
        for each in LICENCES
    ),
    progress_feat(
        "top_of_the_class",
        "Top of the class",
        "Win gold in every lesson.",
        lambda progress: all(medal_in(progress, lesson) == "gold" for lesson in built_in_lessons()),
    ),
    progress_feat(
        "daily", "On the day", "Pass a daily challenge.", lambda progress: progress.read(GRADES)["days"]
    ),
    progress_feat(
        "week",
        "Seven days",
        "Pass the daily challenge seven days in a row.",
        lambda saved: _streak(saved) >= _WEEK,
    ),
)
CAREER = Career(_records, _FEATS, _today, _totals)
