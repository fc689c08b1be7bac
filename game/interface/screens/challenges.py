"""The screens of a mode that has none of its own: its options, and a best score for each challenge."""

from typing import NamedTuple

from components.scoring import Score
from game.interface.screens.host import Host, Screens
from game.interface.screens.menu import Menu
from game.interface.screens.options import options_menu
from game.interface.screens.results import results_menu
from game.rounds.best_scores import best_score, note_score
from game.rounds.mode import Mode
from game.rounds.session import Session


class _Run(NamedTuple):
    score: Score
    is_best: bool
    best: int | None


def _options(host: Host, mode: Mode, is_intro: bool) -> Menu:
    def best() -> str:
        challenge = host.options_for(mode).get("challenge", mode.name)
        points = best_score(host.progress, f"{mode.name}/{challenge}")
        return "" if points is None else f"Best: {points} points"

    return options_menu(host, mode, is_intro, best)


def _record(host: Host, session: Session) -> _Run:
    score = session.seated(Score)
    key = f"{session.mode.name}/{score.challenge}"
    is_best = note_score(host.progress, key, score.points)
    return _Run(score, is_best, best_score(host.progress, key))


def _results(host: Host, mode: Mode, run: _Run) -> Menu:
    score = run.score
    return results_menu(
        host,
        mode,
        "Clean run!" if score.outcome == "won" else "Not this time",
        f"{sum(score.results)} of {score.total} passed, for {score.points} points",
        "A new best!" if run.is_best else f"Your best is {run.best}" if run.best else "No score yet",
    )


CHALLENGE_SCREENS = Screens(_options, _record, _results)
