"""The screen at the end of a round."""

from game.interface.screens.host import Host
from game.interface.screens.menu import Menu, Row
from game.interface.screens.options import change_round_rows
from game.rounds.mode import Mode


def results_menu(host: Host, mode: Mode, title: str, *lines: str) -> Menu:
    rows = [
        Row("Fly again", lambda: host.start_round(mode)),
        *change_round_rows(host, mode),
        Row("Leave", host.leave),
    ]
    return Menu(title, lambda: rows, lines=lines, width=0.9)
