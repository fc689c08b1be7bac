"""What a gunner's round came to."""

from typing import NamedTuple

from components.flak import Raid, Tally
from components.races import medal_reaching
from components.scoring import Score
from game.interface.screens.results import (
    POINTS,
    Amount,
    Goal,
    Record,
    Result,
    medal_headline,
    shooting_detail,
)
from game.interface.screens.services import AppServices
from game.rounds.best_scores import best_score, note_medal, note_score
from game.rounds.high_scores import table
from game.rounds.session import Session
from game.rounds.units import length_text
from systems.resources import resource

#: For gold, silver and bronze: jets down in the classic round, and waves cleared.
_MEDAL_JETS = (5, 4, 3)
_MEDAL_WAVES = (6, 4, 2)


class Debriefing(NamedTuple):
    #: Of the table of high scores.
    key: str
    points: int
    #: Before this round.
    best: int | None
    tally: Tally
    #: Whether each jet of the classic round was brought down.
    jets: tuple[bool, ...]
    #: None in the classic round.
    waves_cleared: int | None


def note_round(app: AppServices, session: Session) -> Debriefing:
    """The best score is saved now. A lone gunner's enters the table only once it is signed."""
    score = session.seated(Score)
    options = session.setup.options
    key = f"{session.mode.name}/{score.challenge}"
    signed = [points for _, points in table(app.progress, key)]
    best = max([best_score(app.progress, key) or 0, *signed]) or None
    note_score(app.progress, key, score.points)
    tally = session.seated(Tally)
    if options["round"] == "classic":
        report = Debriefing(key, score.points, best, tally, tuple(score.results), None)
    else:
        report = Debriefing(key, score.points, best, tally, (), resource(Raid).wave - options["wave"])
    note_medal(app.progress, key, result_of(report, app.settings.units).medal)
    return report


def result_of(report: Debriefing, units: str) -> Result:
    tally = report.tally
    ranges = [length_text(units, kill.range) for kill in tally.kills]
    details = [shooting_detail(tally.hits, tally.fired)]
    if report.waves_cleared is None:
        medal = medal_reaching(len(tally.kills), _MEDAL_JETS)
        targets = tuple(f"{jets} jets" for jets in _MEDAL_JETS)
        loss = "Too many got away"
    else:
        medal = medal_reaching(report.waves_cleared, _MEDAL_WAVES)
        targets = tuple(f"{waves} waves" for waves in _MEDAL_WAVES)
        loss = "Knocked out"
        details[:0] = [("Waves cleared", str(report.waves_cleared)), ("Jets down", str(len(tally.kills)))]
        if tally.kills:
            details.append(("Longest kill", ranges[tally.kills.index(max(tally.kills))]))
    points = Amount(report.points, POINTS)
    in_turn = iter(ranges)
    return Result(
        medal_headline(medal, loss),
        won=medal is not None,
        amount=points,
        record=Record(points, report.best) if report.points or report.best else None,
        medal=medal,
        medal_targets=targets,
        marks=tuple(Goal(down, next(in_turn, "") if down else "Got away") for down in report.jets),
        details=tuple(details),
    )
