"""Who is in one round, from the invitations to its end."""

import math
import socket
from collections.abc import Sequence
from dataclasses import dataclass, field

from components.space import TICK
from game.errors import UserError
from game.network.connection import LARGEST_FROM_HOST
from game.network.datagrams import pack_sample, samples_in, send_samples
from game.network.host_round import HostRound
from game.network.invitations import without_paths
from game.network.messages import Claims, End, Go, Invitation, Loaded, Standing, encode
from game.network.news import SentState, serial_of
from game.network.peers import Peer
from game.rounds.replays.header import Header
from systems.network.following import SEND_TICKS

#: In seconds: the longest wait for the slowest to load; for the last to finish; and to see the result.
_LOADING = 20
_STRAGGLING = 60
_LINGERING = 5
_COUNTDOWN = 3
#: After a stall the host catches up by at most this many seconds.
_CATCHING_UP = 2


@dataclass
class Guest:
    slot: int
    is_watching: bool = False
    #: Its clock, once it has loaded the round.
    tick: int | None = None
    is_in: bool = False
    has_flown: bool = False
    has_finished: bool = False
    sent: SentState = field(default_factory=SentState)


class Match:
    def __init__(self, round_: HostRound, guests: dict[Peer, Guest], now: float) -> None:
        self.round = round_
        self.guests: dict[Peer, Guest] = {}
        self.has_begun = False
        self._header = without_paths(
            Header.of(round_.mode, round_.setup, has_player=True), round_.mode
        ).content()
        if len(encode(Invitation(0, self._header, 0, False))) > LARGEST_FROM_HOST - 100:
            round_.close()
            raise UserError(f"the round's files are over the {LARGEST_FROM_HOST // 1024} kB that can be sent")
        self._simulated_to = now
        self._deadline = now + _LOADING
        for peer, guest in guests.items():
            self._invite(peer, guest)

    def offer_place(self, peer: Peer) -> None:
        """To one who comes late: on their own team if it has room, and nowhere if no team has."""
        round_ = self.round
        is_ending = self.has_begun and self._deadline < math.inf
        if peer in self.guests or round_.together.in_turns or is_ending:
            return
        taken = {guest.slot for guest in self.guests.values()}
        free = [slot for slot in range(len(round_.places)) if slot not in taken and round_.can_be_taken(slot)]
        if free:
            slot = min(free, key=lambda slot: round_.team_of(slot) != peer.member.team)
            team = round_.team_of(slot) if round_.setup.has_teams else peer.member.team
            peer.member = peer.member._replace(team=team, standing=None)
            self._invite(peer, Guest(slot))

    def invite_again(self, peer: Peer, has_flown_on: bool) -> None:
        """`has_flown_on` is False for a player whose game was restarted."""
        guest = self.guests[peer]
        guest.sent = SentState()
        guest.has_flown &= has_flown_on
        self._invite(peer, guest)

    def suspend(self, peer: Peer) -> None:
        """Its place is kept for it."""
        guest = self.guests.get(peer)
        if guest and guest.is_in and not guest.is_watching:
            self.round.vacate(guest.slot)
        if guest:
            guest.is_in = False
            guest.tick = None
        peer.member = peer.member._replace(slot=None)

    def remove(self, peer: Peer) -> None:
        self.suspend(peer)
        if self.guests.pop(peer, None):
            peer.send(End(self.round.number))

    def hear(self, peer: Peer, message: Loaded | Claims, now: float) -> None:
        guest = self.guests.get(peer)
        if guest is None or message.round != self.round.number:
            return
        if isinstance(message, Loaded):
            guest.tick = message.tick
        elif guest.is_in and not guest.is_watching:
            self.round.take_claims(guest.slot, message.hits, now)

    def hear_datagram(self, peer: Peer, datagram: bytes, now: float) -> None:
        """Whichever actor a sample names, it is taken as the sender's own."""
        guest = self.guests.get(peer)
        if guest and guest.is_in and not guest.is_watching:
            for _, sample in samples_in(datagram, self.round.number)[:1]:
                self.round.take_sample(guest.slot, sample, now)

    def update(self, sender: socket.socket, now: float) -> None:
        if not self.has_begun:
            is_loading = any(guest.tick is None and peer.wants_to_fly for peer, guest in self.guests.items())
            if is_loading and now < self._deadline:
                return
            self.has_begun = True
            self._simulated_to = now + _COUNTDOWN * (self.round.standing_of(0) is not None)
            self._deadline = math.inf
        for peer, guest in self.guests.items():
            if guest.tick is not None and not guest.is_in:
                self._let_in(peer, guest, guest.tick, now)
        self._simulated_to = max(self._simulated_to, now - _CATCHING_UP)
        while self._simulated_to + TICK <= now + 1e-6:
            self._simulated_to += TICK
            self.round.tick()
            if self.round.clock.ticks % SEND_TICKS == 0:
                self._tell(sender)
                self._keep_score(now)

    def is_over(self, now: float) -> bool:
        """A flier who has dropped out of a turn ends it. Otherwise the place waits for a while."""
        fliers = [peer for peer, guest in self.guests.items() if not guest.is_watching]
        if self.round.together.in_turns:
            fliers = [peer for peer in fliers if peer.member.is_connected]
        return not fliers or (self.has_begun and now > self._deadline)

    def seconds_left(self, now: float) -> int | None:
        """Until the round is closed on those who have not finished."""
        is_waiting = any(not (guest.has_finished or guest.is_watching) for _, guest in self._present())
        is_counting = self.has_begun and is_waiting and self._deadline < math.inf
        return max(math.ceil(self._deadline - now), 0) if is_counting else None

    def close(self) -> None:
        for peer in list(self.guests):
            self.remove(peer)
        self.round.close()

    def _invite(self, peer: Peer, guest: Guest) -> None:
        self.guests[peer] = guest
        peer.send(Invitation(self.round.number, self._header, guest.slot, guest.is_watching))

    def _let_in(self, peer: Peer, guest: Guest, tick: int, now: float) -> None:
        start = None
        wait = max(self._simulated_to - now, 0)
        if not guest.is_watching:
            start = self.round.occupy(guest.slot, tick, now + wait, is_back=guest.has_flown)
            peer.member = peer.member._replace(slot=guest.slot)
        guest.is_in = guest.has_flown = True
        peer.send(Go(self.round.number, pack_sample(0, start).hex() if start else "", wait))

    def _present(self) -> Sequence[tuple[Peer, Guest]]:
        return [(peer, guest) for peer, guest in self.guests.items() if guest.is_in]

    def _tell(self, sender: socket.socket) -> None:
        round_ = self.round
        present = self._present()
        samples = round_.take_packed_samples()
        all_news = round_.take_news([(guest.slot, guest.sent) for _, guest in present])
        for (peer, guest), news in zip(present, all_news, strict=True):
            if news:
                peer.send(news)
            if peer.address:
                own = None if guest.is_watching else serial_of(round_.pilots[guest.slot])
                packed = [data for serial, data in samples if serial != own]
                send_samples(sender, peer.address, peer.token, round_.number, packed)

    def _keep_score(self, now: float) -> None:
        fliers = [(peer, guest) for peer, guest in self._present() if not guest.is_watching]
        for peer, guest in fliers:
            if standing := self.round.standing_of(guest.slot):
                peer.member = peer.member._replace(standing=max(standing, peer.member.standing or Standing()))
            guest.has_finished |= self.round.is_decided_for(guest.slot)
        if finished := [guest for _, guest in fliers if guest.has_finished]:
            wait = _LINGERING if len(finished) == len(fliers) else _STRAGGLING
            self._deadline = min(self._deadline, now + wait)
