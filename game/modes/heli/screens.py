"""The helicopter campaign's screens: what a mission earns, and its debriefing."""

import math
from functools import partial
from typing import NamedTuple

from components.heli import Sortie
from components.hud import Message
from components.missions import Mission, MissionState
from components.scoring import Score
from components.space import TICK
from game.interface.screens.menu import Menu, Row
from game.interface.screens.results import TIME, Amount, Measure, Record, Result, ResultsMenu
from game.interface.screens.services import AppServices, Screens
from game.modes.heli.briefing import Briefing, goals_of
from game.modes.heli.campaign import campaign_of, collect, fee_for, update_campaign
from game.modes.heli.hangar import hangar_row
from game.modes.heli.missions import MISSIONS
from game.modes.heli.records import Performance, best_of, note_win, stars_for
from game.rounds.mode import Mode
from game.rounds.session import Session
from game.rounds.units import clock_text
from systems.resources import resource

_CASH = Measure("pay", "+{:.0f} cash".format, "{:.0f}".format)


class _Debriefing(NamedTuple):
    mission: Mission
    #: None for a loss.
    win: Performance | None
    #: Before this try.
    best_seconds: float | None
    fee: int
    bounty: int
    failure: Message | None


def _pay(app: AppServices, session: Session) -> _Debriefing:
    sortie = session.seated(Sortie)
    mission = resource(Mission)
    state = resource(MissionState)
    fee = fee_for(campaign_of(app.progress), mission)
    best = best_of(app.progress, mission)
    win = None
    if session.seated(Score).outcome == "won":
        win = Performance(seconds=round(sortie.ticks * TICK, 2), lowest_armour=sortie.lowest_armour)
        update_campaign(app.progress, partial(collect, mission, state.bounty))
        note_win(app.progress, mission, win)
        app.options_for(session.mode)["mission"] = None
    return _Debriefing(mission, win, best["seconds"] if best else None, fee, state.bounty, state.failure)


def _result_of(mode: Mode, report: _Debriefing) -> Result:
    win = report.win
    if win is None:
        return Result("Mission failed", won=False, reason=mode.wording.text(report.failure))
    armour = f"{math.floor(win['lowest_armour'] * 100)}%"
    is_last = report.mission.name == list(MISSIONS.built_in())[-1]
    return Result(
        "Campaign complete!" if is_last else "Mission complete!",
        won=True,
        amount=Amount(report.fee + report.bounty, _CASH),
        record=Record(Amount(win["seconds"], TIME), report.best_seconds),
        stars=goals_of(report.mission, stars_for(report.mission, win), armour, clock_text(win["seconds"])),
        details=(("Fee and bounties", f"{report.fee} + {report.bounty}"),),
    )


def _debriefing_menu(app: AppServices, mode: Mode, report: _Debriefing) -> Menu:
    def again() -> None:
        app.options_for(mode)["mission"] = report.mission
        app.start_round(mode)

    def open_map() -> None:
        app.open(Briefing(app, mode))

    retry = Row("Fly again", again, restarts=True)
    ways_on = [Row("Next mission", open_map), retry] if report.win else [retry, Row("Map", open_map)]

    def rows() -> list[Row]:
        return [*ways_on, hangar_row(app), Row("Leave", app.leave)]

    return ResultsMenu(report.mission.title, _result_of(mode, report), rows, app.mixer.play)


SCREENS = Screens(Briefing, _pay, _debriefing_menu)
