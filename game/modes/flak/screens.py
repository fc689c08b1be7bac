"""The flak mode's screens: results, high scores, and a party's turns."""

from game.interface.screens.keypad import Keypad
from game.interface.screens.menu import Menu, Row
from game.interface.screens.options import options_menu
from game.interface.screens.party import PartyGame, party_menu
from game.interface.screens.results import Result, ResultsMenu, usual_rows
from game.interface.screens.services import AppServices, Screens
from game.modes.flak.debriefing import Debriefing, note_round, result_of
from game.rounds.high_scores import is_high_score, note_high_score, table
from game.rounds.mode import Mode
from game.rounds.session import Session


def _table_key(app: AppServices, mode: Mode) -> str:
    chosen = app.options_for(mode)
    return f"{mode.name}/{chosen['round']}/{chosen['shells']}"


def gunner_options(app: AppServices, mode: Mode, is_intro: bool) -> Menu:
    game = PartyGame("Take turns against the same jets", _record_turn)
    extras = [Row("Party", lambda: app.open(party_menu(app, mode, game))), _table_row(app, mode)]
    return options_menu(app, mode, is_intro, rows_after=lambda key: extras if key == "shells" else [])


def _table_row(app: AppServices, mode: Mode) -> Row:
    return Row("High scores", lambda: app.open(table_menu(app, _table_key(app, mode))))


def table_menu(app: AppServices, key: str) -> Menu:
    entries = table(app.progress, key)
    rows = [Row(f"{place}.  {name}", value=str(points)) for place, (name, points) in enumerate(entries, 1)]
    kind = "{1} round, {2} shells".format(*key.split("/")).capitalize()
    return Menu("High scores", lambda: rows, app.back, (kind if rows else f"{kind}: none yet",), width=0.9)


def _results(app: AppServices, mode: Mode, report: Debriefing) -> Menu:
    rows = usual_rows(app, mode)
    rows.insert(1, _table_row(app, mode))

    def sign(name: str) -> None:
        note_high_score(app.progress, report.key, name, report.points)
        rows.pop(0)
        app.back()
        app.open(table_menu(app, report.key))

    def ask_name() -> None:
        app.open(Keypad("Your name", "", sign, app.back))

    if is_high_score(app.progress, report.key, report.points):
        rows.insert(0, Row("High score! Enter your name", ask_name))
    return ResultsMenu(mode.title, result_of(report, app.settings.units), lambda: rows, app.mixer.play)


def _record_turn(app: AppServices, session: Session, name: str) -> tuple[int, Result]:
    report = note_round(app, session)
    note_high_score(app.progress, report.key, name, report.points)
    return report.points, result_of(report, app.settings.units)


SCREENS = Screens(gunner_options, note_round, _results)
