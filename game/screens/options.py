"""A mode's options, chosen before a round."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from game.modes import MODES
from game.modes.island.simulation import chosen_course, race_name
from game.modes.mode import Mode, Option
from game.screens.campaign import briefing_menu
from game.screens.gunners import extra_rows
from game.screens.menu import Menu, Row
from game.screens.replays import ghost_rows
from game.screens.settings import choice_row
from systems.challenges.race import clock_text

if TYPE_CHECKING:
    from game.app import App


def options_menu(app: "App", mode: Mode, over_round: bool = False) -> Menu:
    chosen, is_intro = app.options_for(mode), mode.has_intro and not over_round
    if mode is MODES["heli"]:
        return briefing_menu(app, mode, is_intro)
    listed = {key: option for key, option in mode.options.items() if option.label}
    offers = {
        key: option.list_offers(app.tell) if option.list_offers else option.offered
        for key, option in listed.items()
    }

    for key, option in listed.items():  # A file that was named on the command line stays on offer.
        if option.find and chosen[key] and chosen[key] not in [value for value, _ in offers[key]]:
            offers[key] = [*offers[key], (chosen[key], getattr(chosen[key], "title", chosen[key].name))]
    ghosts = ghost_rows(app, chosen)
    extras = extra_rows(app, mode) if mode is MODES["flak"] else []

    def pick(key: str, value: Any) -> None:
        chosen[key] = value
        if key == "course" and chosen["ghost"] != "none":  # A friend's run is of one course only.
            chosen["ghost"] = "best"
        if is_intro and key in ("weather", "terrain"):
            app.show_intro(mode, menu)

    def option_rows(key: str, option: Option) -> list[Row]:
        if not option.shown_if(chosen) or chosen.get(option.not_with):
            return []
        row = choice_row(option.label, offers[key], chosen[key], partial(pick, key))
        if (hint := option.hint) and len(offers[key]) == 1:
            row = replace(row, adjust=lambda step: app.tell(hint()))
        return [row, *(ghosts() if key == "course" else ())]

    def rows() -> list[Row]:
        fly = Row(mode.start_label, lambda: app.start_round(mode), value=_record(app, mode))
        return [
            fly,
            *(row for key, option in listed.items() for row in option_rows(key, option)),
            *extras,
        ]

    menu = Menu(mode.title, rows, app.leave if is_intro else app.back, (mode.blurb,), aside=is_intro)
    return menu


def _record(app: "App", mode: Mode) -> str:
    """The player's best at what is now chosen."""
    chosen = app.options_for(mode)
    if (
        "course" in chosen
        and (course := chosen_course(chosen))
        and (splits := app.progress.best_splits.get(f"{mode.name}/{race_name(chosen)}"))
    ):
        return f"Best: {clock_text(splits[-1])}  {course.medal_for(splits[-1]) or ''}".strip()
    best = app.progress.best(f"{mode.name}/{chosen.get('challenge')}")
    return "" if best is None else f"Best: {best} points"


def change_round_rows(app: "App", mode: Mode) -> list[Row]:
    return (
        [Row("Change round", lambda: app.open(options_menu(app, mode, over_round=True)))]
        if mode.offers_options and not app.party
        else []
    )
