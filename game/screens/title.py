"""The title screen, and the flight behind it."""

from functools import partial
from typing import TYPE_CHECKING

from components.actions import Press
from game.files.script import Script, tick_at
from game.modes import MODES
from game.modes.mode import Mode
from game.screens.menu import Menu, Row
from game.screens.replays import replays_menu
from game.screens.settings import settings_menu

if TYPE_CHECKING:
    from game.app import App

BACKDROP_OPTIONS = ("wingmen=2", "camera=chase", "altitude=85")
#: Flown behind the title. It turns back on itself, so it can repeat without leaving the map.
_ROUTINE = ((3, "aileron_roll"), (9, "bank_left"), (14, "bank_right"), (21, "loop"), (40, "wingover"))
_ROUTINE_SECONDS = 54
_ROUTINE_REPEATS = 200
#: Straight flight before the first turn back, which takes all that follows well inside the map.
_INWARD_SECONDS = 12


def backdrop_script() -> Script:
    timed = [(lap * _ROUTINE_SECONDS + at, name) for lap in range(_ROUTINE_REPEATS) for at, name in _ROUTINE]
    first_turn = _ROUTINE[-1][0]
    return {tick_at(at + _INWARD_SECONDS * (at >= first_turn)): [Press(name)] for at, name in timed}


def title_menu(app: "App") -> Menu:
    def choose(mode: Mode) -> None:
        if mode.offers_options and not mode.has_intro:
            app.open_options(mode)
        else:
            app.enter(mode)

    rows = [Row(mode.title, partial(choose, mode), detail=mode.blurb) for mode in MODES.values()]
    footer = [
        Row("Replays", lambda: app.open(replays_menu(app)), centred=True),
        Row("Settings", lambda: app.open(settings_menu(app)), centred=True),
        Row("Quit", app.quit, centred=True),
    ]
    return Menu("Wingover", lambda: rows + footer, is_title=True, width=0.76, footer=len(footer))
