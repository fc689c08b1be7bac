"""The screens that interrupt a round: the pause, and an unexpected error."""

import textwrap
from collections.abc import Sequence

from game.interface.screens.controls import controls_menu, help_lines
from game.interface.screens.menu import Menu, Row
from game.interface.screens.options import change_round_rows
from game.interface.screens.services import AppServices
from game.interface.screens.settings import settings_menu
from game.rounds.mode import Mode


def pause_menu(app: AppServices, mode: Mode, modes_own: Sequence[Row] = ()) -> Menu:
    turn = app.turn
    rows = [
        Row("Resume", app.back),
        Row("Pass the turn", turn.give_up) if turn else Row("Restart", lambda: app.start_round(mode)),
        *modes_own,
        Row("Controls", lambda: app.open(controls_menu(app, mode))),
        Row("Settings", lambda: app.open(settings_menu(app))),
        *change_round_rows(app, mode),
        Row("End the party", turn.end_all) if turn else Row("Leave", app.leave),
    ]
    return Menu("Paused", lambda: rows, app.back, help=lambda: help_lines(app, mode), width=0.56)


def error_menu(app: AppServices, explanation: str) -> Menu:
    rows = [Row("Back to the title", app.show_title), Row("Quit", app.quit)]
    return Menu("Sorry", lambda: rows, lines=tuple(textwrap.wrap(explanation, 62)[:7]), width=1.2)
