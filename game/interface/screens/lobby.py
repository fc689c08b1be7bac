"""A shared game's menus: its lobby, and the one that opens in a round and stops nobody."""

from collections.abc import Collection
from functools import partial

from components.commands import Press
from components.liveries import PLAYER_COLOURS
from components.network import Remote
from components.respawn import Respawn
from game.errors import UserError
from game.interface.screens.controls import controls_menu
from game.interface.screens.keypad import Keypad
from game.interface.screens.menu import Menu, Row, choice_row
from game.interface.screens.options import option_rows
from game.interface.screens.scoreboard import TEAMS, scoreboard_of
from game.interface.screens.services import AppServices
from game.interface.screens.settings import settings_menu
from game.network.client import Client
from game.network.messages import PHRASES, Lobby, Member, Say, plain_text
from game.network.server import Server
from game.network.sockets import address_text
from game.rounds.mode import Mode
from game.rounds.session import Session
from game.rounds.together import PERSONAL_OPTIONS

_WIDTH = 0.72


def shared_modes(app: AppServices) -> list[Mode]:
    return [mode for mode in app.mods.modes.values() if mode.together]


def name_row(app: AppServices, name: str) -> Row:
    def take(typed: str) -> None:
        app.change(pilot_name=plain_text(typed))
        if app.link.client:
            app.link.client.change(name=plain_text(typed))
        app.back()

    return Row(
        "Your name",
        lambda: app.open(Keypad("Your name", app.settings.pilot_name, take, app.back)),
        value=name,
    )


class LobbyMenu(Menu):
    """Out of a round, the game stays joined for as long as this is open."""

    def __init__(self, app: AppServices) -> None:
        super().__init__("Lobby", self._rows, self._ask_to_leave, width=_WIDTH, aside=True)
        self.app = app
        self.card = lambda: scoreboard_of(app.link)

    def _ask_to_leave(self) -> None:
        """Esc is easily pressed once too often."""
        app = self.app
        lobby = app.link.client.lobby if app.link.client else None
        if lobby is None or len(lobby.members) < 2:
            app.back()
            return

        def leave() -> None:
            app.back()
            app.back()

        rows = [Row("Stay", app.back), Row("Leave", leave)]
        lines = ("That ends it for everyone",) if app.link.server else ()
        app.open(Menu("Leave the game?", lambda: rows, app.back, lines, width=_WIDTH))

    def _rows(self) -> list[Row]:
        app = self.app
        client = app.link.client
        leave = Row("Stop hosting" if app.link.server else "Leave", app.back)
        if client is None or client.lobby is None or (me := client.me) is None:
            self.lines = (f"Calling {address_text(client.address)}",) if client else ()
            return [leave]
        server = app.link.server
        self.lines = ()
        rows = _hosts_rows(app, server, client, me) if server else _guests_rows(app, client, client.lobby, me)
        return [*rows, *_own_rows(app, client, client.lobby, me), leave]


def _ready_row(client: Client, lobby: Lobby, me: Member) -> Row:
    if me.is_ready:
        wait = "You fly when there is a place" if lobby.is_flying else "The host starts the round"
        return Row("Ready", partial(client.change, is_ready=False), value="Yes", detail=wait)
    return Row("Join the round" if lobby.is_flying else "Ready", partial(client.change, is_ready=True))


def _options_row(app: AppServices, label: str, mode: Mode, hidden: Collection[str]) -> Row:
    return Row(
        label, lambda: app.open(Menu(mode.title, option_rows(app, mode, hidden=hidden), app.back, grows=True))
    )


def _guests_rows(app: AppServices, client: Client, lobby: Lobby, me: Member) -> list[Row]:
    rows = [_ready_row(client, lobby, me)]
    for mode in shared_modes(app):
        if mode.title == lobby.title:
            rows.append(_options_row(app, "Your options", mode, mode.options.keys() - PERSONAL_OPTIONS))
    return rows


def _hosts_rows(app: AppServices, server: Server, client: Client, me: Member) -> list[Row]:
    def start() -> None:
        try:
            server.start(app.link.clock(), me.player)
        except UserError as error:
            app.answer(str(error))

    def choose(key: str) -> None:
        server.choose(app.plan_for(modes[key]))

    assert client.lobby
    plan = server.plan
    modes = {mode.key: mode for mode in shared_modes(app)}
    others = [each for each in client.lobby.members if each is not me and each.is_connected]
    if server.match:
        return [_ready_row(client, client.lobby, me), Row("End the round", server.end), *_kick_rows(app, me)]
    readiness = f"{sum(each.is_ready for each in others)} of {len(others)} ready" if others else ""
    return [
        Row("Start", start, value=readiness),
        choice_row("Game", [(key, mode.title) for key, mode in modes.items()], plan.mode.key, choose),
        _options_row(app, "Options", plan.mode, plan.together.fixed_options),
        *_kick_rows(app, me),
    ]


def _kick_rows(app: AppServices, me: Member) -> list[Row]:
    server = app.link.server

    def rows() -> list[Row]:
        members = [peer.member for peer in server.peers if peer.member.player != me.player] if server else []
        return [Row(member.name, partial(kick, member.player)) for member in members]

    def kick(player: int) -> None:
        if server:
            server.kick(player)
        app.back()
        app.menus[-1].focus = 0  # Its row may go, and End the round would come into focus.

    menu = partial(Menu, "Remove a player", rows, app.back, ("The game then gets a new code.",))
    return [Row("Remove a player", lambda: app.open(menu()))] if rows() else []


def _own_rows(app: AppServices, client: Client, lobby: Lobby, me: Member) -> list[Row]:
    def paint(colour: int) -> None:
        app.change(pilot_colour=colour)
        client.change(colour=colour)

    taken = {member.colour for member in lobby.members if member is not me}
    colours = [(at, name) for at, name in enumerate(PLAYER_COLOURS) if at not in taken]
    team = choice_row("Team", list(enumerate(TEAMS)), me.team, lambda team: client.change(team=team))
    colour = choice_row("Colour", colours, me.colour, paint)
    return [team if lobby.has_teams else colour, name_row(app, me.name)]


def round_menu(app: AppServices, session: Session) -> Menu:
    mode = session.mode
    link = app.link
    client = link.client
    assert client

    def say(phrase: int) -> None:
        client.send(Say(phrase))
        app.back()
        app.back()

    def start_again() -> None:
        session.send([Press("restart")])
        app.back()

    restart = [Row("Restart", start_again)] if session.component(Respawn) else []
    phrases = [Row(text, partial(say, at)) for at, text in enumerate(PHRASES)]
    leave = Row("Back to the lobby", partial(client.change, is_ready=False))

    def rows() -> list[Row]:
        return [
            Row("Resume", app.back),
            *restart,
            Row("Say", lambda: app.open(Menu("Say", lambda: phrases, app.back, width=0.6))),
            Row("Controls", lambda: app.open(controls_menu(app, mode))),
            Row("Settings", lambda: app.open(settings_menu(app))),
            *(_kick_rows(app, client.me) if client.me else ()),
            Row("End the round", link.server.end) if link.server else leave,
        ]

    card = partial(scoreboard_of, link)
    title = "Watching" if session.component(Remote) else "Still flying"
    return Menu(title, rows, app.back, width=0.56, aside=True, card=card)
