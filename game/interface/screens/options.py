"""A mode's options, chosen before a round."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.files.options import Option
from game.interface.screens.menu import Menu, Row, choice_row
from game.interface.screens.services import AppServices
from game.rounds.mode import Mode


def options_menu(
    app: AppServices,
    mode: Mode,
    is_intro: bool,
    record: Callable[[], str] = str,
    rows_after: Callable[[str], list[Row]] = lambda key: [],
    picked: Callable[[str], None] = lambda key: None,
    first: Sequence[str] = (),
) -> Menu:
    """A mode may add the player's `record`. For the rest, see `option_rows`."""
    options = option_rows(app, mode, rows_after, picked, first)

    def rows() -> list[Row]:
        return [Row(mode.start_label, lambda: app.start_round(mode), value=record()), *options()]

    back = app.leave if is_intro else app.back
    return Menu(mode.title, rows, back, (mode.blurb,), aside=is_intro, grows=True)


def option_rows(
    app: AppServices,
    mode: Mode,
    rows_after: Callable[[str], list[Row]] = lambda key: [],
    picked: Callable[[str], None] = lambda key: None,
    first: Sequence[str] = (),
    hidden: Collection[str] = (),
) -> Callable[[], list[Row]]:
    """`rows_after` gives any rows to put under an option's own, and `picked` is told of each change.

    The options named in `first` lead the list.
    """
    chosen = app.options_for(mode)
    listed = {
        key: mode.options[key]
        for key in (*first, *mode.options)
        if mode.options[key].label and key not in hidden
    }
    offers = {key: _offers(app, option, chosen[key]) for key, option in listed.items()}

    def pick(key: str, value: Any) -> None:
        chosen[key] = value
        picked(key)

    def rows_of(key: str, option: Option) -> list[Row]:
        if not option.shown_if(chosen) or chosen.get(option.not_with):
            return []
        value = chosen[key]
        if value is None and option.fallback and None not in dict(offers[key]):
            value = option.fallback()
        row = choice_row(option.label, offers[key], value, partial(pick, key))
        if (hint := option.hint) and len(offers[key]) == 1:
            row = replace(row, adjust=lambda step: app.tell(hint()))
        return [row, *rows_after(key)]

    return lambda: [row for key, option in listed.items() for row in rows_of(key, option)]


def _offers(app: AppServices, option: Option, chosen: Any) -> list[tuple[Any, str]]:
    """A file or a time that was named on the command line stays on offer."""
    offers = list(option.list_offers(app.tell) if option.list_offers else option.offered)
    if option.find and chosen and chosen not in [value for value, _ in offers]:
        offers.append((chosen, getattr(chosen, "title", chosen.name)))
    if option.read and chosen not in [value for value, _ in offers]:
        offers.append((chosen, str(chosen)))
    return offers


def change_round_rows(app: AppServices, mode: Mode) -> list[Row]:
    if app.turn or not mode.offers_options:
        return []
    return [Row("Change round", partial(app.open_options, mode))]
