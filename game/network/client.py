"""A player's link to the host. It keeps the lobby, feeds the round, and comes back by itself after a drop."""

import select
import socket
from collections.abc import Callable
from typing import Any

from game.errors import quoted
from game.network.connection import LARGEST_FROM_HOST, Connection
from game.network.datagrams import (
    pack_sample,
    samples_in,
    send_samples,
    token_of,
    unpack_samples,
    waiting_datagrams,
)
from game.network.guest_round import GuestRound
from game.network.messages import (
    FROM_HOST,
    MOST_CLAIMS,
    PHRASES,
    PROTOCOL,
    Bye,
    Claims,
    End,
    FromHost,
    FromPlayer,
    Go,
    Hello,
    Invitation,
    Loaded,
    Lobby,
    Member,
    News,
    Profile,
    Refusal,
    Said,
    Welcome,
)
from game.network.sockets import Address, address_text, connecting, datagram_socket

#: In seconds: how long it tries to reach the host at first, and after a drop; and how long each try lasts.
_FIRST_PATIENCE = 8
_PATIENCE = 20
_TRY_SECONDS = 3
_PAUSE_SECONDS = 0.5
#: A host whose machine refuses so many tries in a row has gone.
_MOST_REFUSED = 4
#: With nothing else to send, a datagram this often keeps the way back open.
_QUIET_SECONDS = 0.2
_NO_DATAGRAMS_SECONDS = 5
_MOST_DATAGRAMS = 200
_REFUSALS = {
    "code": "the code is wrong",
    "guesses": "too many wrong codes have been tried; wait a minute",
    "full": "the game is full",
    "kicked": "the host has removed you from the game",
    "closed": "the host has closed the game",
    "replaced": "you have joined again from elsewhere",
}


def _has_stepped_out(before: Member, after: Member) -> bool:
    return before.slot is not None and not after.is_ready


def _has_won(member: Member) -> bool:
    return member.standing is not None and member.standing.has_won


class Client:
    def __init__(self, address: Address, hello: Hello, now: float, tell: Callable[[str], None]) -> None:
        self.address = address
        self.tell = tell
        self.welcome: Welcome | None = None
        self.lobby: Lobby | None = None
        #: A round that the game is to load, and then give to `enter`.
        self.invitation: Invitation | None = None
        self.round: GuestRound | None = None
        #: When that round runs, once the host has said.
        self.starts_at: float | None = None
        #: Why it has ended for good.
        self.failure = ""
        self._hello = hello
        self._datagrams = datagram_socket()
        self._connection: Connection | None = None
        self._attempt: socket.socket | None = None
        self._attempt_at = now - _PAUSE_SECONDS
        self._refused = 0
        self._give_up_at: float | None = now + _FIRST_PATIENCE
        self._sent_at = now
        self._has_had_datagrams = False

    @property
    def me(self) -> Member | None:
        members = self.lobby.members if self.lobby and self.welcome else ()
        return next((each for each in members if self.welcome and each.player == self.welcome.player), None)

    @property
    def is_connected(self) -> bool:
        return self._give_up_at is None and not self.failure

    def change(self, **changes: Any) -> None:
        """The player's name, colour, team or readiness. It shows at once, until the host says otherwise."""
        if self.lobby and (me := self.me):
            changed = me._replace(**changes)
            self.lobby = self.lobby._replace(
                members=[changed if each is me else each for each in self.lobby.members]
            )
            self.send(Profile(changed.name, changed.colour, changed.team, changed.is_ready))

    def send(self, message: FromPlayer) -> None:
        if self._connection:
            self._connection.send(message)

    def enter(self, round_: GuestRound) -> None:
        self.round = round_
        self.starts_at = None
        round_.is_over = self.invitation is None or self.invitation.round != round_.number
        if self.lobby:
            round_.follow_lobby(self.lobby)
        self.send(Loaded(round_.number, round_.clock.ticks))

    def update(self, now: float) -> None:
        if self.failure:
            return
        if self._connection is None:
            self._connect(now)
        if self._connection:
            self._listen(self._connection, now)
        if self.round and not self.round.is_running and self.starts_at is not None:
            self.round.count_down(self.starts_at - now)
        if self.is_connected and self.welcome:
            self._exchange_datagrams(bytes.fromhex(self.welcome.token), now)
        elif self._give_up_at is not None and (now > self._give_up_at or self._refused >= _MOST_REFUSED):
            host = address_text(self.address)
            self._fail("the host has gone" if self.welcome else f"no game answers at {host}")

    def close(self) -> None:
        self.send(Bye())
        self._fail("you have left")

    def _fail(self, reason: str) -> None:
        self.failure = self.failure or reason
        for each in (self._connection, self._attempt, self._datagrams):
            if each:
                each.close()

    def _connect(self, now: float) -> None:
        attempt = self._attempt
        if attempt is None:
            if now - self._attempt_at >= _PAUSE_SECONDS:
                self._attempt = connecting(self.address)
                self._attempt_at = now
            return
        is_settled = any(select.select([], [attempt], [attempt], 0))
        if not is_settled and now - self._attempt_at < _TRY_SECONDS:
            return
        self._attempt = None
        try:
            attempt.getpeername()
        except OSError:
            # With no network at all a try fails at once too, but the network may come back.
            error = OSError(attempt.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR), "")
            self._refused = self._refused + 1 if isinstance(error, ConnectionRefusedError) else 0
            attempt.close()
        else:
            self._connection = Connection(attempt, FROM_HOST, LARGEST_FROM_HOST, now)
            self.send(self._hello._replace(key=self.welcome.key if self.welcome else ""))

    def _listen(self, connection: Connection, now: float) -> None:
        try:
            for message in connection.receive(now):
                self._hear(message, now)
        except ValueError:
            self._fail("the host has sent something that this game cannot read")
        if self.is_connected:
            connection.keep_alive(now)
        if not connection.is_open and not self.failure:
            self._connection = None
            if self._give_up_at is None:
                self._give_up_at = now + _PATIENCE
                self.tell("The connection is lost. Trying again")

    def _hear(self, message: FromHost, now: float) -> None:
        round_ = self.round
        is_of_round = round_ is not None and getattr(message, "round", None) == round_.number
        match message:
            case Refusal("version", theirs):
                self._fail(f"the host has Wingover {quoted(theirs)}, and this is {quoted(PROTOCOL)}")
            case Refusal(reason):
                self._fail(_REFUSALS[reason])
            case Welcome():
                self._be_welcomed(message)
            case Lobby():
                self._take_lobby(message)
            case Said(player, phrase) if self.lobby:
                names = [member.name for member in self.lobby.members if member.player == player]
                self.tell(f"{''.join(names)}: {PHRASES[phrase]}")
            case Invitation():
                self.invitation = message
                if round_ and is_of_round and not round_.is_over:
                    round_.forget_arrivals()
                    self.enter(round_)
                elif round_:
                    round_.is_over = True
            case End():
                self._end_round()
            case Go(_, start, wait) if round_ and is_of_round:
                self.starts_at = now + wait
                for _, sample in unpack_samples(bytes.fromhex(start)):
                    round_.take_over(sample)
            case News() if round_ and is_of_round:
                round_.take_news(message)

    def _be_welcomed(self, welcome: Welcome) -> None:
        if self.welcome:
            self.tell("Connected again")
        self.welcome = welcome
        self._give_up_at = None
        self._refused = 0

    def _end_round(self) -> None:
        self.invitation = None
        if self.round:
            self.round.is_over = True

    def _take_lobby(self, lobby: Lobby) -> None:
        if self.lobby and self.round:
            self._tell_of_changes(self.lobby, lobby)
        self.lobby = lobby
        if self.round:
            self.round.follow_lobby(lobby)

    def _tell_of_changes(self, before: Lobby, after: Lobby) -> None:
        was_there, is_there = ({each.player: each for each in lobby.members} for lobby in (before, after))
        own = self.welcome and self.welcome.player
        for player, member in (was_there | is_there).items():
            was, now = (player in listed and listed[player].is_connected for listed in (was_there, is_there))
            if was != now:
                self.tell(
                    f"{member.name} has {'joined' if now else 'dropped' if player in is_there else 'left'}"
                )
            elif now and after.seconds_left and _has_won(member) and not _has_won(was_there[player]):
                self.tell(f"{member.name} has finished")
            elif now and after.is_flying and player != own and _has_stepped_out(was_there[player], member):
                self.tell(f"{member.name} has gone back to the lobby")

    def _exchange_datagrams(self, token: bytes, now: float) -> None:
        round_ = self.round
        for data, sender in waiting_datagrams(self._datagrams, _MOST_DATAGRAMS):
            if round_ and sender == self.address and token_of(data) == token:
                self._has_had_datagrams = True
                round_.take_samples(samples_in(data, round_.number))
        if round_ and round_.clock.seconds > _NO_DATAGRAMS_SECONDS and not self._has_had_datagrams:
            self._has_had_datagrams = True  # It is told once.
            self.tell(f"No aircraft are coming through. UDP port {self.address[1]} may be blocked")
        if round_ and round_.is_running and round_.samples:
            for sample in round_.samples[-5:]:
                send_samples(self._datagrams, self.address, token, round_.number, [pack_sample(0, sample)])
            if round_.claims:
                self.send(Claims(round_.number, round_.claims[-MOST_CLAIMS:]))
            round_.samples = []
            round_.claims = []
            self._sent_at = now
        elif now - self._sent_at > _QUIET_SECONDS:
            send_samples(self._datagrams, self.address, token, 0, [])
            self._sent_at = now
