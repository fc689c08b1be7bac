"""The host: it keeps the lobby, and starts and ends each round. Its own player is a client too."""

import itertools
from collections.abc import Callable
from contextlib import suppress
from random import Random

from components.liveries import PLAYER_COLOURS
from game.files.settings import LONGEST_NAME
from game.network import DEFAULT_PORT, discovery
from game.network.admission import Admission, Visitor, new_code, turn_away
from game.network.datagrams import token_of, waiting_datagrams
from game.network.game_plan import GamePlan
from game.network.host_round import HostRound
from game.network.limits import TokenBucket
from game.network.match import Guest, Match
from game.network.messages import (
    LONGEST_LINE,
    Bye,
    Claims,
    End,
    FromPlayer,
    Hello,
    Loaded,
    Lobby,
    Member,
    Profile,
    Reason,
    Said,
    Say,
    Welcome,
    encode,
)
from game.network.peers import Peer
from game.network.sockets import EVERYWHERE, Address, address_to_give, listening
from game.rounds.together import MOST_PLAYERS

#: A player who has dropped is waited for this many seconds.
_KEPT_SECONDS = 45
_NO_NAME = "Pilot"
#: A host that starts by itself waits so long for those who came together, and longer while scores are shown.
_GATHERING_SECONDS = 1
_READING_SECONDS = 6
_MOST_DATAGRAMS = 1500
#: The lobby is a few kB, and is told no faster than this many bytes a second.
_LOBBY_RATE = 3000


class Server:
    def __init__(
        self,
        plan: GamePlan,
        bind: str = EVERYWHERE,
        port: int = DEFAULT_PORT,
        code: str | None = None,
        starts_itself: bool = False,
        tell: Callable[[str], None] = lambda line: None,
    ) -> None:
        """With `starts_itself`, a round begins as soon as anyone is ready."""
        self.plan = plan
        self.starts_itself = starts_itself
        self.tell = tell
        listener, self._datagrams = listening(bind, port)
        self.admission = Admission(listener, code or new_code())
        self.bound: Address = listener.getsockname()
        self.address = address_to_give(self.bound)
        self.can_be_found = port == DEFAULT_PORT and bind == EVERYWHERE
        self.peers: list[Peer] = []
        self.match: Match | None = None
        self._have_had_turns: list[Peer] = []
        self._ready_since: float | None = None
        self._players = itertools.count()
        self._rounds = itertools.count(1)
        self._draws = Random(plan.seed)
        self._answers = TokenBucket(30, 30)
        self._lobby_bytes = TokenBucket(_LOBBY_RATE, 4 * _LOBBY_RATE)
        self._lobby_told: Lobby | None = None
        #: Those that the lobby shows, under which its scores were made.
        self._option_lines = plan.option_lines()

    def update(self, now: float) -> None:
        for visitor, hello in self.admission.admitted(now, [peer.key for peer in self.peers]):
            self._admit(visitor, hello, now)
        for peer in self.peers.copy():
            self._listen_to(peer, now)
        self._read_datagrams(now)
        if self.match:
            self._run(self.match, now)
        elif self.starts_itself:
            self._start_when_due(now)
        if not self.match and self.plan.option_lines() != self._option_lines:
            self._forget_scores()
        self._tell_lobby(now)

    def choose(self, plan: GamePlan) -> None:
        self.plan = plan
        self._forget_scores()

    def start(self, now: float, starter: int | None = None) -> None:
        """With those who are ready, and the player who has pressed Start."""
        for peer in self.peers:
            if peer.member.player == starter:
                peer.member = peer.member._replace(is_ready=True)
        if not self.match and any(peer.wants_to_fly for peer in self.peers):
            self._have_had_turns = []
            self._forget_scores()
            self._begin_round(now)

    def end(self) -> None:
        """Those who flew are no longer ready, so that they can read the scores."""
        if self.match:
            for peer in self.match.guests:
                peer.member = peer.member._replace(is_ready=False)
            self.match.close()
            self.match = None
            self.tell("The round is over")

    def kick(self, player: int) -> None:
        """The code changes, so that they cannot come straight back."""
        for peer in [peer for peer in self.peers if peer.member.player == player]:
            self._remove(peer, "kicked")
            self.admission.code = new_code()

    def close(self) -> None:
        for peer in self.peers:
            turn_away(peer.connection, "closed")
        if self.match:
            self.match.close()
            self.match = None
        self.admission.close()
        self._datagrams.close()

    def _forget_scores(self) -> None:
        self._option_lines = self.plan.option_lines()
        for peer in self.peers:
            peer.member = peer.member._replace(standing=None)

    def _start_when_due(self, now: float) -> None:
        has_scores = any(peer.member.standing for peer in self.peers)
        if not any(peer.wants_to_fly for peer in self.peers):
            self._ready_since = None
        elif self._ready_since is None:
            self._ready_since = now
        elif now - self._ready_since > (_READING_SECONDS if has_scores else _GATHERING_SECONDS):
            self._ready_since = None
            self.start(now)

    def _begin_round(self, now: float) -> None:
        ready = [peer for peer in self.peers if peer.wants_to_fly]
        fliers = ready
        if self.plan.together.in_turns:
            fliers = [peer for peer in ready if peer not in self._have_had_turns][:1]
            self._have_had_turns += fliers
        setup = self.plan.setup_for([peer.member for peer in fliers], self._draws.getrandbits(32))
        guests = {peer: Guest(fliers.index(peer)) if peer in fliers else Guest(0, True) for peer in ready}
        self.match = Match(HostRound(self.plan.mode, setup, next(self._rounds)), guests, now)
        self.tell(f"A round begins for {', '.join(peer.member.name for peer in fliers)}")

    def _run(self, match: Match, now: float) -> None:
        for peer in self.peers:
            if peer.wants_to_fly:
                match.offer_place(peer)
        match.update(self._datagrams, now)
        if not match.is_over(now):
            return
        is_due = any(peer.wants_to_fly and peer not in self._have_had_turns for peer in self.peers)
        if self.plan.together.in_turns and is_due:
            match.close()
            self.match = None
            self._begin_round(now)
        else:
            self.end()

    def _admit(self, visitor: Visitor, hello: Hello, now: float) -> None:
        peer = self._returning(visitor, hello)
        if peer:
            turn_away(peer.connection, "replaced")
            self._suspend(peer)
            peer.connection = visitor.connection
            peer.ip = visitor.ip
            peer.member = peer.member._replace(is_connected=True)
        elif self._has_room():
            peer = Peer(self._new_member(hello), visitor.connection, visitor.ip)
            self.peers.append(peer)
        else:
            turn_away(visitor.connection, "full")
            return
        self.tell(f"{peer.member.name} has joined")
        peer.send(Welcome(peer.member.player, peer.key, peer.token.hex()))
        peer.send(self._lobby(now))
        if self.match and peer in self.match.guests:
            self.match.invite_again(peer, has_flown_on=hello.key == peer.key)
        else:
            peer.send(End(0))  # Of any round that it was in when it dropped.

    def _returning(self, visitor: Visitor, hello: Hello) -> Peer | None:
        """A game that was killed has lost its key, and is known by its machine and its name."""
        by_key = (peer for peer in self.peers if peer.key == hello.key)
        dropped = (peer for peer in self.peers if not peer.member.is_connected and peer.ip == visitor.ip)
        by_name = (peer for peer in dropped if peer.member.name == (hello.name or _NO_NAME))
        return next(itertools.chain(by_key, by_name), None)

    def _has_room(self) -> bool:
        """One who has dropped makes way, if need be."""
        gone = [peer for peer in self.peers if not peer.member.is_connected]
        if len(self.peers) == MOST_PLAYERS and gone:
            self._remove(gone[0], "closed")
        return len(self.peers) < MOST_PLAYERS

    def _new_member(self, hello: Hello) -> Member:
        members = [peer.member for peer in self.peers]
        free = sorted(set(range(len(PLAYER_COLOURS))) - {member.colour for member in members})
        teams = [member.team for member in members]
        player = next(self._players)
        colour = hello.colour if hello.colour in free else free[0]
        return Member(player, self._unique(hello.name, player), colour, min((0, 1), key=teams.count))

    def _unique(self, name: str, player: int) -> str:
        """So that nobody can pass for another."""
        taken = {peer.member.name.casefold() for peer in self.peers if peer.member.player != player}
        name = name or _NO_NAME
        numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in itertools.count(2))
        return next(each for each in itertools.chain([name], numbered) if each.casefold() not in taken)

    def _listen_to(self, peer: Peer, now: float) -> None:
        connection = peer.connection
        for message in connection.receive(now):
            if not peer.messages.allows(now):
                connection.close()
                break
            self._hear(peer, message, now)
            if peer not in self.peers:
                return
        connection.keep_alive(now)
        if not connection.is_open and peer.member.is_connected:
            self.tell(f"{peer.member.name} has dropped")
            self._suspend(peer)
        elif not connection.is_open and now - connection.heard_at > _KEPT_SECONDS:
            self._remove(peer, "closed")

    def _hear(self, peer: Peer, message: FromPlayer, now: float) -> None:
        match message:
            case Profile():
                self._change(peer, message)
            case Loaded() | Claims() if self.match:
                self.match.hear(peer, message, now)
            case Say(phrase) if peer.phrases.allows(now):
                for other in self.peers:
                    other.send(Said(peer.member.player, phrase))
            case Bye():
                self._remove(peer, "closed")

    def _change(self, peer: Peer, profile: Profile) -> None:
        """In a round, a player stays who they were."""
        member = peer.member._replace(is_ready=profile.is_ready)
        if not (self.match and peer in self.match.guests):
            is_free = all(other.member.colour != profile.colour for other in self.peers)
            colour = profile.colour if is_free else member.colour
            member = member._replace(
                name=self._unique(profile.name, member.player), colour=colour, team=profile.team
            )
        peer.member = member
        self._lobby_told = None  # The player's own guess may have been wrong.
        if self.match and not member.is_ready:
            self.match.remove(peer)

    def _suspend(self, peer: Peer) -> None:
        peer.member = peer.member._replace(is_connected=False)
        peer.address = None
        if self.match:
            self.match.suspend(peer)

    def _remove(self, peer: Peer, reason: Reason) -> None:
        turn_away(peer.connection, reason)
        if self.match:
            self.match.remove(peer)
        self.peers.remove(peer)
        self.tell(f"{peer.member.name} has left")

    def _read_datagrams(self, now: float) -> None:
        by_token = {peer.token: peer for peer in self.peers if peer.member.is_connected}
        for data, address in waiting_datagrams(self._datagrams, _MOST_DATAGRAMS):
            peer = by_token.get(token_of(data))
            # Only to the connection's own address, so that a player cannot turn the host on a stranger.
            if peer and address[0] == peer.ip and peer.datagrams.allows(now):
                peer.address = address
                if self.match:
                    self.match.hear_datagram(peer, data, now)
            elif data == discovery.QUESTION and self._answers.allows(now):
                with suppress(OSError):
                    self._datagrams.sendto(discovery.answer_for(self.plan.mode.title), address)

    def _lobby(self, now: float) -> Lobby:
        plan = self.plan
        members = [peer.member for peer in self.peers]
        return Lobby(
            plan.mode.title[:LONGEST_LINE],
            self._option_lines,
            len(plan.places) > 1,
            self.match is not None,
            members,
            self.match.seconds_left(now) if self.match else None,
        )

    def _tell_lobby(self, now: float) -> None:
        if (
            not self._lobby_bytes.has_room(now, 2 * _LOBBY_RATE)
            or (lobby := self._lobby(now)) == self._lobby_told
        ):
            return
        self._lobby_told = lobby
        data = encode(lobby)
        self._lobby_bytes.allows(now, min(len(data), 2 * _LOBBY_RATE))
        for peer in self.peers:
            peer.connection.send_encoded(data)
