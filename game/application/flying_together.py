"""Keeps the window in step with a shared game: it loads each round, and comes back to the lobby."""

from game.application.app import App
from game.application.arguments import print_fault
from game.errors import UserError
from game.files.options import Chosen
from game.interface.screens.lobby import LobbyMenu
from game.interface.screens.menu import INPUT_DELAY, Row
from game.interface.screens.results import ResultsMenu
from game.interface.screens.scoreboard import result_of
from game.interface.screens.together import SearchMenu, parting_menu, together_menu
from game.network.client import Client
from game.network.guest_round import GuestRound
from game.network.invitations import made_personal, round_for
from game.network.messages import Invitation, Lobby, Member

_WAITING = "Waiting for the others"


class FlyingTogether:
    def __init__(self, app: App) -> None:
        self.app = app
        #: Personal options from the command line.
        self.own_options: Chosen = {}
        self._answered: Invitation | None = None
        #: The client whose round has ended, until its results have been shown.
        self._results_owed_to: Client | None = None

    def show_lobby(self) -> None:
        app = self.app
        app.show_title(together_menu(app), LobbyMenu(app))

    def update(self) -> None:
        """Once a frame, whatever is on the screen."""
        app = self.app
        link = app.link
        if not (link.client or link.search):
            return
        if not self._is_wanted():
            link.close()
            return
        try:
            link.update()
            if link.client:
                self._follow(link.client)
        except UserError as error:
            self._part(str(error))
        if app.scene:
            app.scene.session.activate()  # The host's world may have been the last to run.

    def _is_wanted(self) -> bool:
        app = self.app
        kind = LobbyMenu if app.link.client else SearchMenu
        return (
            bool(app.loading)
            or isinstance(app.round, GuestRound)
            or any(isinstance(menu, kind) for menu in app.menus)
        )

    def _follow(self, client: Client) -> None:
        app = self.app
        if client.failure:
            raise UserError(client.failure)
        invitation = client.invitation
        if client.round and client.starts_at is not None:
            app.notes.withdraw(_WAITING)
        if app.loading or (client.round and not client.round.is_over):
            return
        if invitation and invitation is not self._answered and client.me:
            self._answered = invitation
            self._load(client, invitation, client.me)
        elif client.round:
            self._results_owed_to = client
            self.show_lobby()
        elif self._results_owed_to is client and client.lobby and not client.lobby.is_flying:
            self._results_owed_to = None
            self._show_results(client.lobby, client.me)

    def _show_results(self, lobby: Lobby, me: Member | None) -> None:
        """Over the lobby, unless the player is busy in a further menu."""
        app = self.app
        if isinstance(app.menus[-1], LobbyMenu) and (result := result_of(lobby, me)):
            rows = [Row("Continue", app.back)]
            menu = ResultsMenu(lobby.title, result, lambda: rows, app.mixer.play)
            menu.back = app.back
            menu.input_delay = INPUT_DELAY
            app.open(menu)

    def _load(self, client: Client, invitation: Invitation, me: Member) -> None:
        app = self.app
        mode, setup = round_for(invitation, app.mods, app.library.maneuvers)
        # An option that the lobby does not show was set for some other round, and could not be taken back.
        hidden = {key: option.default for key, option in mode.options.items() if not option.label}
        own = {**app.options_for(mode), **hidden, **self.own_options}
        setup = made_personal(mode, setup, me.name, me.colour, own)

        def begin() -> None:
            round_ = GuestRound(mode, setup, invitation.round)
            app.recorder.begin(round_)
            app.play(round_)
            client.enter(round_)
            app.notes.interrupt(_WAITING)

        app.load(mode.title, mode, setup, begin)

    def _part(self, reason: str) -> None:
        app = self.app
        client = app.link.client
        retry_at = client.address if client and not client.welcome else None
        has_replay = isinstance(app.round, GuestRound)
        app.notes.clear()
        print_fault(reason)
        app.link.close()
        app.show_title(together_menu(app), parting_menu(app, reason, retry_at, has_replay))
