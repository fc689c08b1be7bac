"""The screens of a mode whose rounds are scored tasks, as the simulator's are."""

from typing import TYPE_CHECKING

from components.challenge import Score
from game.modes.mode import Mode
from game.screens.menu import Menu
from game.screens.options import options_menu
from game.screens.results import results_menu

if TYPE_CHECKING:
    from game.app import App


def challenge_options(app: "App", mode: Mode, is_intro: bool) -> Menu:
    def record() -> str:
        best = app.progress.best(f"{mode.name}/{app.options_for(mode).get('challenge')}")
        return "" if best is None else f"Best: {best} points"

    return options_menu(app, mode, is_intro, record)


def challenge_results(app: "App", mode: Mode, score: Score) -> Menu:
    key = f"{mode.name}/{score.challenge}"
    new_best, best = app.progress.note_score(key, score.points), app.progress.best(key)
    return results_menu(
        app,
        mode,
        "Clean run!" if score.outcome == "won" else "Not this time",
        f"{sum(score.results)} of {score.total} passed, for {score.points} points",
        "A new best!" if new_best else f"Your best is {best}" if best else "No score yet",
    )
