"""The screens of a mode that has none of its own: its options, and a best score for each challenge."""

from dataclasses import replace
from typing import NamedTuple

from components.crashes import Crashed
from components.races import medal_reaching
from components.scoring import Score
from game.files.options import Chosen
from game.interface.screens.menu import Menu
from game.interface.screens.options import options_menu
from game.interface.screens.results import POINTS, Amount, Goal, Record, Result, medal_headline, results_menu
from game.interface.screens.services import AppServices, Screens
from game.rounds.best_scores import best_score, note_medal, note_score
from game.rounds.mode import Mode
from game.rounds.session import Session


class _Run(NamedTuple):
    score: Score
    #: Before this run.
    best: int | None
    has_crashed: bool


def _score_key(mode: Mode, chosen: Chosen) -> str:
    return f"{mode.name}/{chosen.get('challenge', mode.name)}"


def _options(app: AppServices, mode: Mode, is_intro: bool) -> Menu:
    def best() -> str:
        points = best_score(app.progress, _score_key(mode, app.options_for(mode)))
        return "" if points is None else f"Best: {points} points"

    return options_menu(app, mode, is_intro, best)


def _record(app: AppServices, session: Session) -> _Run:
    score = session.seated(Score)
    key = _score_key(session.mode, session.setup.options)
    best = best_score(app.progress, key)
    note_score(app.progress, key, score.points)
    note_medal(app.progress, key, score_result(score, best).medal)
    return _Run(score, best, session.component(Crashed) is not None)


def score_result(score: Score, best: int | None) -> Result:
    """`best` is the player's before this run."""
    won = score.outcome == "won"
    points = Amount(score.points, POINTS)
    earned = medal_reaching(score.points, score.medal_points) if score.medal_points else "gold"
    medal = earned if won else None
    return Result(
        medal_headline(medal, "Clean run!" if won else "Not this time"),
        won,
        points,
        record=Record(points, best) if score.points or best else None,
        medal=medal,
        medal_targets=tuple(map(str, score.medal_points)),
        marks=tuple(map(Goal, score.results)),
    )


def _results(app: AppServices, mode: Mode, run: _Run) -> Menu:
    title = run.score.challenge.replace("_", " ").capitalize() or mode.title
    result = score_result(run.score, run.best)
    if run.has_crashed and not result.won:
        result = replace(result, headline="Crashed")
    return results_menu(app, mode, title, result)


CHALLENGE_SCREENS = Screens(_options, _record, _results)
