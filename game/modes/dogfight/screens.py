"""The dogfight's screens: its options with a briefing, and a debriefing."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from components.combat import Health
from components.dogfight import Battle, Record
from components.hud import Message
from components.pilots import OURS
from components.races import medal_reaching
from components.scoring import Score
from game.features.dogfight.choices import MOST_SORTIES, challenge_name
from game.features.dogfight.plans import plan_for
from game.features.island.chart import island_chart
from game.interface.screens import results
from game.interface.screens.menu import Menu, Row
from game.interface.screens.options import options_menu
from game.interface.screens.results import (
    POINTS,
    Amount,
    Goal,
    Result,
    ResultsMenu,
    medal_headline,
    shooting_detail,
    usual_rows,
)
from game.interface.screens.services import AppServices, Screens
from game.modes.dogfight.briefing import Briefing, heading_of
from game.rounds.best_scores import best_score, medal_for_stars, note_medal, note_score
from game.rounds.mode import Mode
from game.rounds.session import Session
from game.rounds.units import clock_text
from systems.resources import resource

#: For a star each: the share of its health that the aircraft keeps, and the share of rounds that hit.
_SOUND = 0.7
_ACCURATE = 0.15
#: For gold, silver and bronze.
_MEDAL_WAVES = (6, 4, 2)
_MAIN_OPTIONS = ("round", "skill", "aircraft", "steering")


class _Debriefing(NamedTuple):
    battle: Battle
    score: Score
    record: Record
    health: float
    #: Before this round.
    best: int | None
    enters_records: bool
    is_automatic: bool


def _key(mode: Mode, challenge: str) -> str:
    return f"{mode.name}/{challenge}"


def _options(app: AppServices, mode: Mode, is_intro: bool) -> Menu:
    chosen = app.options_for(mode)

    @cache
    def card() -> Briefing:
        best = best_score(app.progress, _key(mode, challenge_name(chosen, app.seed)))
        return Briefing(island_chart(app.seed, True), plan_for(chosen, app.seed, 0), chosen["aircraft"], best)

    def step(by: int) -> None:
        chosen.update(sortie="any", number=min(max(chosen["number"] + by, 1), MOST_SORTIES))
        card.cache_clear()

    def rows_after(key: str) -> list[Row]:
        if key != "round" or chosen["round"] != "sortie":
            return []
        return [Row("Sortie", adjust=step, value=f"{chosen['number']}: {heading_of(card().plan)}")]

    menu = options_menu(
        app,
        mode,
        is_intro,
        rows_after=rows_after,
        picked=lambda key: card.cache_clear(),
        first=_MAIN_OPTIONS,
    )
    menu.card = card
    menu.width = 0.72
    return menu


def _record(app: AppServices, session: Session) -> _Debriefing:
    score = session.seated(Score)
    health = session.component(Health)
    key = _key(session.mode, score.challenge)
    best = best_score(app.progress, key)
    share = health.share if health else 0
    record = session.seated(Record)
    counts = session.enters_records and not record.was_helped
    report = _Debriefing(resource(Battle), score, record, share, best, counts, session.setup.is_automatic)
    if counts:
        result = _result_of(session.mode, report)
        note_score(app.progress, key, score.points)
        note_medal(app.progress, key, result.medal or medal_for_stars(sum(star.met for star in result.stars)))
    return report


def _result_of(mode: Mode, report: _Debriefing) -> Result:
    battle, score, record, health, best, enters_records, is_automatic = report
    advice = "A tactic flew for you, so this sets no record." if record.was_helped else ""
    if is_automatic:
        advice = "The game's own pilot flew, so this sets no record."
    points = Amount(score.points, POINTS)
    against_best = results.Record(points, best) if score.points and enters_records else None
    accuracy = record.hits / max(record.fired, 1)
    details = [("Destroyed", str(record.kills)), ("Time", clock_text(score.seconds or 0))]
    if lost := battle.losses.get(OURS, 0) - (not health):
        details.append(("Wingmen lost", str(lost)))
    shooting = shooting_detail(record.hits, record.fired)
    if battle.plan.kind == "survival":
        medal = medal_reaching(battle.wave - 1, _MEDAL_WAVES)
        return Result(
            medal_headline(medal, mode.wording.text(battle.failure)),
            won=medal is not None,
            amount=points,
            record=against_best,
            medal=medal,
            medal_targets=tuple(f"{waves} waves" for waves in _MEDAL_WAVES),
            details=(("Waves cleared", str(battle.wave - 1)), details[0], shooting),
            advice=advice,
        )
    if score.outcome != "won":
        reason = mode.wording.text(battle.failure or Message("fate_shot"))
        return Result("Defeat", won=False, reason=reason, details=(*details, shooting))
    stars = (
        Goal(True, "Win the battle"),
        Goal(health >= _SOUND, f"Keep {_SOUND:.0%} of your armour", f"{health:.0%}"),
        Goal(accuracy >= _ACCURATE, f"Hit with {_ACCURATE:.0%} of your rounds", f"{int(100 * accuracy)}%"),
    )
    return Result(
        "Victory!",
        won=True,
        amount=points,
        record=against_best,
        stars=stars,
        details=tuple(details),
        advice=advice,
    )


def _results(app: AppServices, mode: Mode, report: _Debriefing) -> Menu:
    chosen = app.options_for(mode)

    def next_sortie() -> None:
        chosen["number"] = number % MOST_SORTIES + 1
        app.open_options(mode)

    def fly_again() -> None:
        chosen["number"] = number  # The player may have looked at the next sortie, and come back.
        app.start_round(mode)

    number = chosen["number"]
    again, *others = usual_rows(app, mode)
    rows = [replace(again, activate=fly_again), *others]
    if chosen["round"] == "sortie" and report.score.outcome == "won":
        rows.insert(0, Row("Next sortie", next_sortie))
    return ResultsMenu(heading_of(report.battle.plan), _result_of(mode, report), lambda: rows, app.mixer.play)


def _pause_rows(app: AppServices, session: Session) -> list[Row]:
    best = best_score(app.progress, _key(session.mode, session.seated(Score).challenge))
    chart = island_chart(session.setup.seed, True)
    card = Briefing(chart, resource(Battle).plan, session.setup.options["aircraft"], best)
    rows = [Row("Back", app.back)]
    return [
        Row(
            "Briefing",
            lambda: app.open(Menu("Briefing", lambda: rows, app.back, card=lambda: card, width=0.5)),
        )
    ]


SCREENS = Screens(_options, _record, _results, pause_rows=_pause_rows, shows_unrecorded=True)
