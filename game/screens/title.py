"""The title screen, and a mode's options."""

from functools import partial
from typing import TYPE_CHECKING, Any

from components.actions import Press
from game.files.script import Script, tick_at
from game.modes import MODES
from game.modes.mode import Mode
from game.screens.campaign import briefing_menu
from game.screens.gunners import extra_rows
from game.screens.menu import Menu, Row
from game.screens.settings import choice_row, settings_menu
from systems.challenges.race import clock_text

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
        if mode.offers_options and not mode.has_intro:
            app.open(options_menu(app, mode))
        else:
            app.enter(mode)

    rows = [Row(mode.title, partial(choose, mode), detail=mode.blurb) for mode in MODES.values()]
    rows += [Row("Settings", lambda: app.open(settings_menu(app))), Row("Quit", app.quit)]
    return Menu("Wingover", lambda: rows, is_title=True, width=0.76)


def options_menu(app: "App", mode: Mode, over_round: bool = False) -> Menu:
    if "mission" in mode.options:
        return briefing_menu(app, mode)
    chosen, is_intro = app.options_for(mode), mode.has_intro and not over_round
    listed = {key: option for key, option in mode.options.items() if option.label}
    offers = {
        key: option.list_offers(app.tell) if option.list_offers else option.offered
        for key, option in listed.items()
    }

    extras = extra_rows(app, mode) if "shells" in mode.options else []

    def pick(key: str, value: Any) -> None:
        chosen[key] = value
        if is_intro and key == "weather":
            app.show_intro(mode, menu)

    def rows() -> list[Row]:
        fly = Row(mode.start_label, lambda: app.start_round(mode), value=_record(app, mode))
        return [
            fly,
            *(choice_row(listed[key].label, offers[key], chosen[key], partial(pick, key)) for key in listed),
            *extras,
        ]

    menu = Menu(mode.title, rows, app.leave if is_intro else app.back, (mode.blurb,), aside=is_intro)
    return menu


def _record(app: "App", mode: Mode) -> str:
    """The player's best at what is now chosen."""
    chosen = app.options_for(mode)
    if (course := chosen.get("course")) and (
        splits := app.progress.best_splits.get(f"{mode.name}/{course.name}")
    ):
        return f"Best: {clock_text(splits[-1])}  {course.medal_for(splits[-1]) or ''}".strip()
    best = app.progress.best(f"{mode.name}/{chosen.get('challenge')}")
    return "" if best is None else f"Best: {best} points"
