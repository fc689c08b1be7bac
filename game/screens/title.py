"""The title screen, and a mode's options."""

from functools import partial
from typing import TYPE_CHECKING, Any

from components.actions import Press
from game.files.script import Script, tick_at
from game.modes import MODES
from game.modes.mode import Mode, Option
from game.screens.menu import Menu, Row
from game.screens.settings import choice_row, settings_menu

if TYPE_CHECKING:
    from game.app import App

BACKDROP_OPTIONS = ("wingmen=2", "camera=chase", "altitude=85")
#: Flown behind the title. It turns back on itself, so it can repeat without leaving the map.
_ROUTINE = ((3, "aileron_roll"), (9, "bank_left"), (14, "bank_right"), (21, "loop"), (40, "wingover"))
_ROUTINE_SECONDS = 54
_ROUTINE_REPEATS = 200


def backdrop_script() -> Script:
    first = 12  # Seconds of straight flight, which take the whole routine well inside the map.
    return {
        tick_at(first * (lap > 0 or name == "wingover") + lap * _ROUTINE_SECONDS + seconds): [Press(name)]
        for lap in range(_ROUTINE_REPEATS)
        for seconds, name in _ROUTINE
    }


def title_menu(app: "App") -> Menu:
    def choose(mode: Mode) -> None:
        if mode.offers_options:
            app.open(options_menu(app, mode))
        else:
            app.enter(mode)

    rows = [Row(mode.title, partial(choose, mode), detail=mode.blurb) for mode in MODES.values()]
    rows += [Row("Settings", lambda: app.open(settings_menu(app))), Row("Quit", app.quit)]
    return Menu("Wingover", lambda: rows, is_title=True, width=0.76)


def options_menu(app: "App", mode: Mode) -> Menu:
    chosen = app.options_for(mode)

    def option_row(key: str, option: Option) -> Row:
        def pick(value: Any) -> None:
            chosen[key] = value

        return choice_row(option.label, option.offered, chosen[key], pick)

    def rows() -> list[Row]:
        best = app.progress.best(f"{mode.name}/{chosen.get('challenge')}")
        fly = Row("Fly", lambda: app.enter(mode), value="" if best is None else f"Best: {best} points")
        return [fly, *(option_row(key, option) for key, option in mode.options.items() if option.offered)]

    return Menu(mode.title, rows, app.back, lines=(mode.blurb,))
