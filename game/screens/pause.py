"""The screens that interrupt a round: pause, results and an unexpected error."""

import textwrap
from typing import TYPE_CHECKING

from components.challenge import Score
from game.modes.mode import Mode
from game.screens.controls import controls_menu, help_lines
from game.screens.menu import Menu, Row
from game.screens.settings import settings_menu
from game.screens.title import options_menu

if TYPE_CHECKING:
    from game.app import App


def _change_flight(app: "App", mode: Mode) -> list[Row]:
    return [Row("Change flight", lambda: app.open(options_menu(app, mode)))] if mode.offers_options else []


def pause_menu(app: "App", mode: Mode) -> Menu:
    rows = [
        Row("Resume", app.back),
        Row("Restart", lambda: app.enter(mode)),
        Row("Controls", lambda: app.open(controls_menu(app, mode))),
        Row("Settings", lambda: app.open(settings_menu(app))),
        *_change_flight(app, mode),
        Row("Leave", app.leave),
    ]
    return Menu("Paused", lambda: rows, app.back, help=lambda: help_lines(app, mode), width=0.56)


def results_menu(app: "App", mode: Mode, score: Score) -> Menu:
    challenge = f"{mode.name}/{score.challenge}"
    new_best, best = app.progress.note_score(challenge, score.points), app.progress.best(challenge)
    lines = (
        f"{sum(score.results)} of {score.total} passed, for {score.points} points",
        "A new best!" if new_best else f"Your best is {best}" if best else "No score yet",
    )
    rows = [Row("Fly again", lambda: app.enter(mode)), *_change_flight(app, mode), Row("Leave", app.leave)]
    return Menu("Clean run!" if score.outcome == "won" else "Not this time", lambda: rows, lines=lines)


def error_menu(app: "App", explanation: str) -> Menu:
    rows = [Row("Back to the title", app.show_title), Row("Quit", app.quit)]
    return Menu("Sorry", lambda: rows, lines=tuple(textwrap.wrap(explanation, 62)[:7]), width=1.2)
