"""The screens that interrupt a round: the pause, and an unexpected error."""

import textwrap
from collections.abc import Sequence

from game.interface.screens.controls import controls_menu, help_lines
from game.interface.screens.host import Host
from game.interface.screens.menu import Menu, Row
from game.interface.screens.options import change_round_rows
from game.interface.screens.settings import settings_menu
from game.rounds.mode import Mode


def pause_menu(host: Host, mode: Mode, modes_own: Sequence[Row] = ()) -> Menu:
    rows = [
        Row("Resume", host.back),
        *([] if host.turn else [Row("Restart", lambda: host.start_round(mode))]),
        *modes_own,
        Row("Controls", lambda: host.open(controls_menu(host, mode))),
        Row("Settings", lambda: host.open(settings_menu(host))),
        *change_round_rows(host, mode),
        Row("Leave", host.leave),
    ]
    return Menu("Paused", lambda: rows, host.back, help=lambda: help_lines(host, mode), width=0.56)


def error_menu(host: Host, explanation: str) -> Menu:
    rows = [Row("Back to the title", host.show_title), Row("Quit", host.quit)]
    return Menu("Sorry", lambda: rows, lines=tuple(textwrap.wrap(explanation, 62)[:7]), width=1.2)
