"""A bad network between one player and the host. It is all on loopback, and keeps the caller's time."""

import heapq
import itertools
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from game.network.datagrams import waiting_datagrams
from game.network.sockets import LOOPBACK, Address, listening

#: What TCP takes to send a lost segment again, in seconds.
_RESENDING = 0.25
#: The bytes of the IP header, and of the UDP or the TCP one.
_UDP_HEADERS = 28
_TCP_HEADERS = 52


class Conditions(NamedTuple):
    """In seconds. Jitter and loss are for each way."""

    round_trip: float = 0
    jitter: float = 0
    loss: float = 0


class Relay:
    def __init__(self, host: Address, conditions: Conditions, seed: int = 1) -> None:
        self.host = host
        self.conditions = conditions
        self.bytes_to_player = 0
        self._chance = Random(seed)
        self._listener, self._datagrams = listening(LOOPBACK, 0)
        self.address: Address = self._listener.getsockname()
        self._player: Address | None = None
        #: The player's connection and the host's, each with the time at which its last bytes get through.
        self._streams: dict[socket.socket, float] = {}
        self._due: list[tuple[float, int, Callable[[], object]]] = []
        self._order = itertools.count()

    def update(self, now: float) -> None:
        with suppress(BlockingIOError):
            player, _ = self._listener.accept()
            self.cut()
            with suppress(ConnectionRefusedError):
                self._streams = {player: now, socket.create_connection(self.host): now}
            for stream in self._streams:
                stream.setblocking(False)
                stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._carry_streams(now)
        self._carry_datagrams(now)
        while self._due and self._due[0][0] <= now:
            with suppress(OSError):
                heapq.heappop(self._due)[2]()

    def cut(self) -> None:
        for stream in self._streams:
            stream.close()
        self._streams = {}

    def close(self) -> None:
        self.cut()
        self._listener.close()
        self._datagrams.close()

    def _arrival(self, now: float) -> float:
        round_trip, jitter, _ = self.conditions
        return now + round_trip / 2 + self._chance.uniform(-jitter, jitter)

    def _is_lost(self) -> bool:
        return self._chance.random() < self.conditions.loss

    def _carry_streams(self, now: float) -> None:
        for at, (source, sink) in enumerate(itertools.permutations(self._streams, 2)):
            with suppress(OSError):
                data = source.recv(65536)
                if self.conditions.loss == 1:
                    continue
                self.bytes_to_player += at * (len(data) + _TCP_HEADERS)
                self._streams[source] = max(
                    self._streams[source], self._arrival(now) + _RESENDING * self._is_lost()
                )
                deliver: Callable[[], object] = partial(sink.sendall, data) if data else sink.close
                heapq.heappush(self._due, (self._streams[source], next(self._order), deliver))

    def _carry_datagrams(self, now: float) -> None:
        for data, sender in waiting_datagrams(self._datagrams, 100):
            if sender == self.host:
                self.bytes_to_player += len(data) + _UDP_HEADERS
            else:
                self._player = sender
            to = self._player if sender == self.host else self.host
            if to and not self._is_lost():
                deliver: Callable[[], object] = partial(self._datagrams.sendto, data, to)
                heapq.heappush(self._due, (self._arrival(now), next(self._order), deliver))
