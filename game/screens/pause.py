"""The screens that interrupt a round: pause, results and an unexpected error."""

import textwrap
from typing import TYPE_CHECKING

from components.challenge import MEDALS, Race, Score
from components.gunnery import Tally
from components.mission import Mission
from game.modes.mode import Mode
from game.screens.campaign import debriefing_menu
from game.screens.controls import controls_menu, help_lines
from game.screens.gunners import gunner_results
from game.screens.menu import Menu, Row
from game.screens.settings import settings_menu
from game.screens.title import options_menu
from systems.challenges.race import clock_text
from systems.phases import any_of

if TYPE_CHECKING:
    from game.app import App


def _change_round(app: "App", mode: Mode) -> list[Row]:
    return (
        [Row("Change round", lambda: app.open(options_menu(app, mode, over_round=True)))]
        if mode.offers_options and not app.party
        else []
    )


def pause_menu(app: "App", mode: Mode) -> Menu:
    rows = [
        Row("Resume", app.back),
        Row("Restart", lambda: app.start_round(mode)),
        Row("Controls", lambda: app.open(controls_menu(app, mode))),
        Row("Settings", lambda: app.open(settings_menu(app))),
        *_change_round(app, mode),
        Row("Leave", app.leave),
    ]
    return Menu("Paused", lambda: rows, app.back, help=lambda: help_lines(app, mode), width=0.56)


def results_menu(app: "App", mode: Mode, score: Score) -> Menu:
    if any_of(Mission):
        return debriefing_menu(app, mode, score)
    if any_of(Tally):
        return gunner_results(app, mode, score)
    key, race = f"{mode.name}/{score.challenge}", any_of(Race)
    title, *lines = _race_results(app, key, race) if race else _task_results(app, key, score)
    rows = [
        Row("Fly again", lambda: app.start_round(mode)),
        *_change_round(app, mode),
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
    new_best, course = app.progress.note_race(key, [round(split, 3) for split in race.splits]), race.course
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


def error_menu(app: "App", explanation: str) -> Menu:
    rows = [Row("Back to the title", app.show_title), Row("Quit", app.quit)]
    return Menu("Sorry", lambda: rows, lines=tuple(textwrap.wrap(explanation, 62)[:7]), width=1.2)
