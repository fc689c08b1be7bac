"""The flak mode's screens: results, high scores, and a party's turns."""

from dataclasses import replace

from game.interface.screens.host import Host, Screens
from game.interface.screens.keypad import Keypad
from game.interface.screens.menu import Menu, Row
from game.interface.screens.options import options_menu
from game.interface.screens.party import PartyGame, party_menu
from game.interface.screens.results import Result, ResultsMenu, usual_rows
from game.modes.flak.debriefing import Debriefing, note_round, result_of
from game.rounds.high_scores import is_high_score, note_high_score, table
from game.rounds.mode import Mode
from game.rounds.session import Session


def _table_key(host: Host, mode: Mode) -> str:
    chosen = host.options_for(mode)
    return f"{mode.name}/{chosen['round']}/{chosen['shells']}"


def gunner_options(host: Host, mode: Mode, is_intro: bool) -> Menu:
    game = PartyGame("Take turns against the same jets", _record_turn)
    extras = [Row("Party", lambda: host.open(party_menu(host, mode, game))), _table_row(host, mode)]
    menu = options_menu(host, mode, is_intro)
    return replace(menu, rows=lambda: [*menu.rows(), *extras])


def _table_row(host: Host, mode: Mode) -> Row:
    return Row("High scores", lambda: host.open(table_menu(host, _table_key(host, mode))))


def table_menu(host: Host, key: str) -> Menu:
    entries = table(host.progress, key)
    rows = [Row(f"{place}.  {name}", value=str(points)) for place, (name, points) in enumerate(entries, 1)]
    kind = "{1} round, {2} shells".format(*key.split("/")).capitalize()
    return Menu("High scores", lambda: rows, host.back, (kind if rows else f"{kind}: none yet",), width=0.9)


def _results(host: Host, mode: Mode, report: Debriefing) -> Menu:
    rows = usual_rows(host, mode)
    rows.insert(1, _table_row(host, mode))

    def sign(name: str) -> None:
        note_high_score(host.progress, report.key, name, report.points)
        rows.pop(0)
        host.back()
        host.open(table_menu(host, report.key))

    def ask_name() -> None:
        host.open(Keypad("Your name", "", sign, host.back))

    if is_high_score(host.progress, report.key, report.points):
        rows.insert(0, Row("High score! Enter your name", ask_name))
    return ResultsMenu(mode.title, result_of(report, host.settings.units), lambda: rows, host.mixer.play)


def _record_turn(host: Host, session: Session, name: str) -> tuple[int, Result]:
    report = note_round(host, session)
    note_high_score(host.progress, report.key, name, report.points)
    return report.points, result_of(report, host.settings.units)


SCREENS = Screens(gunner_options, note_round, _results)
