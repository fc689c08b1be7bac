"""The screens that interrupt a round: pause, results, and an unexpected error."""

import textwrap
from typing import TYPE_CHECKING

from components.challenge import Score
from game.modes.mode import Mode
from game.replays.playback import Playback
from game.screens.controls import controls_menu, help_lines
from game.screens.menu import DEAF_SECONDS, Menu, Row
from game.screens.modes import screens_of
from game.screens.options import change_round_rows
from game.screens.replays import viewer_menu, with_replay_rows
from game.screens.settings import settings_menu
from game.session import Session
from systems.queries import any_of

if TYPE_CHECKING:
    from game.app import App


def interruption(app: "App", session: Session) -> Menu:
    """Once a round is decided, the only way on is through its results, which is what saves them."""
    session.activate()
    mode, score = session.mode, any_of(Score)
    if isinstance(session, Playback):
        return viewer_menu(app, mode)
    if score is None or not score.outcome:
        return with_replay_rows(app, session, _pause_menu(app, mode))
    app.keeper.note_best(session)
    results = with_replay_rows(app, session, screens_of(mode).results(app, mode, score))
    results.deaf_seconds = DEAF_SECONDS
    return results


def _pause_menu(app: "App", mode: Mode) -> Menu:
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
