"""The way into a shared game: hosting one, finding one, or typing its address."""

import textwrap
from collections.abc import Callable
from functools import partial

from game.errors import UserError
from game.files.settings import LONGEST_ADDRESS
from game.interface.screens.keypad import Keypad
from game.interface.screens.lobby import LobbyMenu, name_row, shared_modes
from game.interface.screens.menu import Menu, Row
from game.interface.screens.services import AppServices
from game.network import DEFAULT_PORT
from game.network.messages import CODE_LENGTHS, checked_code
from game.network.sockets import EVERYWHERE, Address, address_text, resolve

_KEYS = ("1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ.:-_",)


class SearchMenu(Menu):
    """The search goes on for as long as it is open."""


def _guarded[**P](app: AppServices, action: Callable[P, None]) -> Callable[P, None]:
    def attempt(*arguments: P.args, **named: P.kwargs) -> None:
        try:
            action(*arguments, **named)
        except UserError as error:
            app.answer(str(error))

    return attempt


def together_menu(app: AppServices) -> Menu:
    settings = app.settings

    def host_game() -> None:
        plan = app.plan_for(shared_modes(app)[0])
        app.link.host(plan, EVERYWHERE, DEFAULT_PORT, None, settings.pilot_name, settings.pilot_colour)
        app.open(LobbyMenu(app))

    def find() -> None:
        app.link.find()
        app.open(_search_menu(app))

    def take_address(typed: str) -> None:
        address = resolve(typed)
        app.change(last_address=typed)
        app.back()
        app.open(code_pad(app, address))

    def ask_address() -> None:
        done = _guarded(app, take_address)
        app.open(Keypad("The host's address", settings.last_address, done, app.back, _KEYS, LONGEST_ADDRESS))

    def rows() -> list[Row]:
        return [
            Row("Host", _guarded(app, host_game), detail="Start a game, and get its code"),
            Row("Find", _guarded(app, find), detail="Join a game on this network"),
            Row("Type an address", ask_address, detail="Join a game anywhere"),
            name_row(app, settings.pilot_name or "Pilot"),
        ]

    return Menu("Fly together", rows, app.back, ("Up to 16 players, on desktops and phones",))


def _search_menu(app: AppServices) -> Menu:
    def rows() -> list[Row]:
        search = app.link.search
        games = search.games if search else {}
        found = [
            Row(title, partial(lambda at: app.open(code_pad(app, at)), address), value=address_text(address))
            for address, title in games.items()
        ]
        is_running = search is not None and search.is_running
        menu.lines = (
            "Choose a game"
            if found
            else "Looking. The host must be on the same network"
            if is_running
            else "No game was found",
        )
        return found if is_running else [*found, Row("Look again", _guarded(app, app.link.find))]

    menu = SearchMenu("Find a game", rows, app.back)
    return menu


def code_pad(app: AppServices, address: Address) -> Menu:
    def join(typed: str) -> None:
        app.link.join(address, checked_code(typed), app.settings.pilot_name, app.settings.pilot_colour)
        app.back()
        app.open(LobbyMenu(app))

    return Keypad("The code on the host's screen", "", _guarded(app, join), app.back, _KEYS, CODE_LENGTHS[1])


def parting_menu(app: AppServices, reason: str, retry_at: Address | None, has_replay: bool) -> Menu:
    """Says why a game has ended, or was never joined."""

    def retry(address: Address) -> None:
        app.back()
        app.open(code_pad(app, address))

    rows = [*([Row("Try again", partial(retry, retry_at))] if retry_at else []), Row("Back", app.back)]
    text = f"{reason[:1].upper()}{reason[1:]}."
    if has_replay:
        text += " Your flight is kept under Replays."
    return Menu("Not connected", lambda: rows, app.back, tuple(textwrap.wrap(text, 52)[:7]), width=1.0)
