"""The school's screens: its licences, their lessons, and a lesson's result."""

import datetime
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from components.lessons import FULL_SCORE, Lesson, Pupil
from components.replays import Result as ReplayResult
from components.scoring import Score
from game.features.island.chart import island_chart
from game.features.paint import SCHEMES, earn_scheme
from game.interface.screens.menu import Menu, Row
from game.interface.screens.results import Amount, Measure, Record, Result, ResultsMenu, medal_headline
from game.interface.screens.services import AppServices, Choice, Screens
from game.modes.school.course import GHOST_RULES
from game.modes.school.grades import LICENCES, Licence, best_in, holds, medal_in, note_pass, streak
from game.modes.school.lesson_card import LessonCard
from game.modes.school.lessons import built_in_lessons, daily_lesson, own_lessons
from game.modes.school.messages import FAULTS
from game.rounds.mode import Mode
from game.rounds.replays.replay import ReplayInfo
from game.rounds.session import Session
from game.rounds.setup import DEFAULT_SEED, is_automatic
from game.rounds.units import clock_text

_MARKS = Measure("score", f"{{:.0f}} of {FULL_SCORE}".format, "{:.0f}".format)
_FAULTS_SHOWN = 3
_ADVICE_AFTER_FAILING = "Choose Show me to watch the instructor fly it."


class _Debriefing(NamedTuple):
    lesson: Lesson
    result: Result
    #: The licence that it has completed.
    licence: Licence | None
    is_demonstration: bool


def _start(
    app: AppServices, mode: Mode, lesson: Lesson, pilot: str = "player", ghost: str | None = None
) -> None:
    """A friend's ghost stays for as long as the lesson does."""
    chosen = app.options_for(mode)
    kept = chosen["ghost"] if chosen["lesson"] == lesson else "none"
    chosen.update(lesson=lesson, pilot=pilot, ghost=ghost or kept)
    app.start_round(mode)


def _lessons_menu(app: AppServices, mode: Mode, title: str, lessons: list[Lesson]) -> Menu:
    def row(lesson: Lesson) -> Row:
        best = best_in(app.progress, lesson)
        start = partial(_start, app, mode, lesson)
        return Row(lesson.title, start, value=str(best or ""), medals=(medal_in(app.progress, lesson),))

    def shown() -> list[Row]:
        """The one whose card is shown says what a second tap will do."""
        return [replace(row, value="Fly") if at == menu.focus else row for at, row in enumerate(rows)]

    rows = list(map(row, lessons))
    chart = cache(lambda: island_chart(app.seed, True))
    menu = Menu(title, shown, app.back, width=0.68, previews=True)
    menu.focus = next((at for at, row in enumerate(rows) if row.medals == (None,)), 0)
    menu.card = lambda: LessonCard(chart(), lessons[menu.focus], best_in(app.progress, lessons[menu.focus]))
    return menu


def _options(app: AppServices, mode: Mode, is_intro: bool) -> Menu:
    def row(title: str, lessons: list[Lesson], detail: str) -> Row:
        medals = tuple(medal_in(app.progress, lesson) for lesson in lessons[:7])
        return Row(
            title, lambda: app.open(_lessons_menu(app, mode, title, lessons)), detail=detail, medals=medals
        )

    today = datetime.date.today()
    rows = [
        row(
            licence.title,
            licence.lessons,
            f"{'Earned' if holds(app.progress, licence) else 'Earns'} {_prize(licence)}",
        )
        for licence in LICENCES
    ]
    days = streak(app.progress, today)
    rows.append(
        row(
            "Daily challenge",
            [daily_lesson(today)],
            f"Days in a row: {days}" if days else "A new one each day",
        )
    )
    if own := own_lessons(app.tell):
        rows.append(row("Your lessons", own, ""))
    focus = next((at for at, licence in enumerate(LICENCES) if not holds(app.progress, licence)), 0)
    return Menu(mode.title, lambda: rows, app.back, (mode.blurb,), width=0.94, focus=focus)


def _prize(licence: Licence) -> str:
    scheme = SCHEMES[licence.scheme]
    return f"the {scheme.title} livery, and {scheme.smoke_title.lower()} smoke"


def _is_todays(session: Session, lesson: Lesson) -> bool:
    return lesson == daily_lesson(datetime.date.today()) and session.setup.seed == DEFAULT_SEED


def _counts(session: Session, lesson: Lesson) -> bool:
    """A friend's lesson counts only if it is one of the player's own, and a challenge only on its day."""
    is_own = lesson in built_in_lessons() or lesson in own_lessons(lambda note: None)
    return session.enters_records and (is_own or _is_todays(session, lesson))


def _verdict(ours: tuple[int, float], theirs: ReplayResult) -> str:
    """By the score, and then by the time."""
    own, other = ((points, -round(seconds, 2)) for points, seconds in (ours, (theirs.points, theirs.seconds)))
    return "You beat it" if own > other else "A tie" if own == other else "Still to beat"


def _save(app: AppServices, session: Session, lesson: Lesson, score: int) -> Licence | None:
    progress = app.progress
    if _is_todays(session, lesson):
        note_pass(progress, lesson, score, is_daily=True)
    else:
        lacking = [licence for licence in LICENCES if not holds(progress, licence)]
        note_pass(progress, lesson, score, is_daily=False)
        for licence in lacking:
            if holds(progress, licence):
                earn_scheme(progress, licence.scheme)
                return licence
    return None


def _record(app: AppServices, session: Session) -> _Debriefing:
    lesson: Lesson = session.setup.options["lesson"]
    pupil = session.seated(Pupil)
    score = session.seated(Score)
    medal = lesson.medal_for(pupil.score) if score.outcome == "won" else None
    best = best_in(app.progress, lesson)
    counts = medal is not None and _counts(session, lesson)
    licence = _save(app, session, lesson, pupil.score) if counts else None
    faults = sorted(((points, fault) for fault, points in pupil.lost.items() if points >= 0.5), reverse=True)
    details = [(FAULTS[fault][0], f"-{points:.0f}") for points, fault in faults[:_FAULTS_SHOWN]]
    if medal and not lesson.licence:
        details.append(("Time", clock_text(score.seconds or 0)))
    if (friends := GHOST_RULES.friends_flight(session.setup.options)) and friends.result:
        ours = (pupil.score if medal else 0, score.seconds or 0)
        details.append((_verdict(ours, friends.result), GHOST_RULES.score_of(friends)))
    amount = Amount(pupil.score, _MARKS)
    advice = FAULTS[faults[0][1]][1] if faults else ""
    if pupil.failure:
        advice = "" if session.setup.is_automatic else _ADVICE_AFTER_FAILING
    result = Result(
        "The instructor's flight" if session.setup.is_automatic else medal_headline(medal, "Not this time"),
        won=medal is not None,
        amount=None if pupil.failure else amount,
        reason=session.mode.wording.text(pupil.failure, app.settings.units),
        record=Record(amount, best) if counts else None,
        medal=medal,
        medal_targets=tuple(map(str, lesson.medal_scores)),
        details=tuple(details),
        advice=advice,
    )
    return _Debriefing(lesson, result, licence, session.setup.is_automatic)


def _results(app: AppServices, mode: Mode, report: _Debriefing) -> Menu:
    """Short of gold, a retry comes first."""
    lesson, result, licence, is_demonstration = report
    again = "Your turn" if is_demonstration else "Fly again"
    rows = [Row(again, partial(_start, app, mode, lesson), restarts=True)]
    course = built_in_lessons()
    if result.medal and not is_demonstration and lesson in course[:-1]:
        following = course[course.index(lesson) + 1]
        onward = Row("Next lesson", partial(_start, app, mode, following), detail=following.title)
        rows.insert(0 if result.medal == "gold" else 1, onward)
    if not is_demonstration:
        rows.append(Row("Show me", partial(_start, app, mode, lesson, "auto")))
    rows += [Row("Lessons", partial(app.open_options, mode)), Row("Leave", app.leave)]
    if licence:
        app.answer(f"{licence.title} earned! You now wear {_prize(licence)}.")
    return ResultsMenu(lesson.title, result, lambda: rows, app.mixer.play)


def _pause_rows(app: AppServices, session: Session) -> list[Row]:
    label, pilot = ("Your turn", "player") if session.setup.is_automatic else ("Show me", "auto")
    return [
        Row(label, partial(_start, app, session.mode, session.setup.options["lesson"], pilot)),
        Row("Lessons", partial(app.open_options, session.mode)),
    ]


def _replay_choices(app: AppServices, mode: Mode, info: ReplayInfo) -> list[Choice]:
    theirs = GHOST_RULES.finished_in(info)
    if theirs is None or is_automatic(theirs):
        return []
    return [("Fly against its ghost", partial(_start, app, mode, theirs["lesson"], ghost=str(info.path)))]


SCREENS = Screens(_options, _record, _results, _replay_choices, _pause_rows, shows_unrecorded=True)
