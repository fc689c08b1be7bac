"""The screen at the end of a round."""

from typing import TYPE_CHECKING

from components.challenge import MEDALS, Race, Score
from components.gunnery import Tally
from components.mission import Mission
from game.modes.mode import Mode
from game.screens.campaign import debriefing_menu
from game.screens.gunners import gunner_results
from game.screens.menu import Menu, Row
from game.screens.options import change_round_rows
from systems.challenges.race import clock_text
from systems.phases import any_of

if TYPE_CHECKING:
    from game.app import App


def results_menu(app: "App", mode: Mode, score: Score) -> Menu:
    if any_of(Mission):
        return debriefing_menu(app, mode, score)
    if any_of(Tally):
        return gunner_results(app, mode, score)
    key, race = f"{mode.name}/{score.challenge}", any_of(Race)
    title, *lines = _race_results(app, key, race) if race else _task_results(app, key, score)
    rows = [
        Row("Fly again", lambda: app.start_round(mode)),
        *change_round_rows(app, mode),
        Row("Leave", app.leave),
    ]
    return Menu(title, lambda: rows, lines=tuple(lines), width=0.9)


def _task_results(app: "App", key: str, score: Score) -> list[str]:
    new_best, best = app.progress.note_score(key, score.points), app.progress.best(key)
    return [
        "Clean run!" if score.outcome == "won" else "Not this time",
        f"{sum(score.results)} of {score.total} passed, for {score.points} points",
        "A new best!" if new_best else f"Your best is {best}" if best else "No score yet",
    ]


def _race_results(app: "App", key: str, race: Race) -> list[str]:
    course = race.course
    new_best = app.progress.note_race(key, [round(split, 3) for split in race.splits], course.layout)
    medal = course.medal_for(race.splits[-1])
    targets = (
        f"{name.title()} {clock_text(time)[:-3]}"
        for name, time in zip(MEDALS, course.medal_times, strict=True)
    )
    return [
        f"{medal.title()} medal!" if medal else "Finished",
        f"{course.title} in {clock_text(race.splits[-1])}",
        "A new best!" if new_best else f"Your best is {clock_text(app.progress.best_splits[key][-1])}",
        "   ·   ".join(targets),
    ]
