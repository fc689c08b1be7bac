"""A mode's options, chosen before a round."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from game.modes.mode import Mode, Option
from game.screens.menu import Menu, Row
from game.screens.settings import choice_row

if TYPE_CHECKING:
    from game.app import App


def options_menu(
    app: "App",
    mode: Mode,
    is_intro: bool,
    record: Callable[[], str] = str,
    rows_after: Callable[[str], list[Row]] = lambda key: [],
    picked: Callable[[str], None] = lambda key: None,
) -> Menu:
    """A mode may add the player's `record`, and rows after an option's. `picked` hears of each change."""
    chosen = app.options_for(mode)
    listed = {key: option for key, option in mode.options.items() if option.label}
    offers = {key: _offers(app, option, chosen[key]) for key, option in listed.items()}

    def pick(key: str, value: Any) -> None:
        chosen[key] = value
        picked(key)

    def option_rows(key: str, option: Option) -> list[Row]:
        if not option.shown_if(chosen) or chosen.get(option.not_with):
            return []
        row = choice_row(option.label, offers[key], chosen[key], partial(pick, key))
        if (hint := option.hint) and len(offers[key]) == 1:
            row = replace(row, adjust=lambda step: app.tell(hint()))
        return [row, *rows_after(key)]

    def rows() -> list[Row]:
        fly = Row(mode.start_label, lambda: app.start_round(mode), value=record())
        return [fly, *(row for key, option in listed.items() for row in option_rows(key, option))]

    return Menu(mode.title, rows, app.leave if is_intro else app.back, (mode.blurb,), aside=is_intro)


def _offers(app: "App", option: Option, chosen: Any) -> list[tuple[Any, str]]:
    """A file that was named on the command line stays on offer."""
    offers = list(option.list_offers(app.tell) if option.list_offers else option.offered)
    if option.find and chosen and chosen not in [value for value, _ in offers]:
        offers.append((chosen, getattr(chosen, "title", chosen.name)))
    return offers


def change_round_rows(app: "App", mode: Mode) -> list[Row]:
    return (
        [Row("Change round", partial(app.open_options, mode))]
        if mode.offers_options and not app.party
        else []
    )
