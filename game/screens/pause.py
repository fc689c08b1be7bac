"""The screens that interrupt a round: pause, and an unexpected error."""

import textwrap
from typing import TYPE_CHECKING

from game.modes.mode import Mode
from game.screens.controls import controls_menu, help_lines
from game.screens.menu import Menu, Row
from game.screens.options import change_round_rows
from game.screens.settings import settings_menu

if TYPE_CHECKING:
    from game.app import App


def pause_menu(app: "App", mode: Mode) -> Menu:
    rows = [
        Row("Resume", app.back),
        *([] if app.party else [Row("Restart", lambda: app.start_round(mode))]),
        Row("Controls", lambda: app.open(controls_menu(app, mode))),
        Row("Settings", lambda: app.open(settings_menu(app))),
        *change_round_rows(app, mode),
        Row("Leave", app.leave),
    ]
    return Menu("Paused", lambda: rows, app.back, help=lambda: help_lines(app, mode), width=0.56)


def error_menu(app: "App", explanation: str) -> Menu:
    rows = [Row("Back to the title", app.show_title), Row("Quit", app.quit)]
    return Menu("Sorry", lambda: rows, lines=tuple(textwrap.wrap(explanation, 62)[:7]), width=1.2)
