"""The screen at the end of a round."""

from typing import TYPE_CHECKING

from game.modes.mode import Mode
from game.screens.menu import Menu, Row
from game.screens.options import change_round_rows

if TYPE_CHECKING:
    from game.app import App


def results_menu(app: "App", mode: Mode, title: str, *lines: str) -> Menu:
    rows = [
        Row("Fly again", lambda: app.start_round(mode)),
        *change_round_rows(app, mode),
        Row("Leave", app.leave),
    ]
    return Menu(title, lambda: rows, lines=lines, width=0.9)
