"""Lets in those who know the code, and tells nothing to anybody else."""

import secrets
import socket
from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.network.connection import LARGEST_FROM_PLAYER, Connection
from game.network.limits import TokenBucket
from game.network.messages import FROM_PLAYER, PROTOCOL, Hello, Reason, Refusal

CODE_DIGITS = 6
#: So many connections may be waiting, so many of them from one address, and each for so many seconds.
_MOST_WAITING = 64
_MOST_FROM_ONE = 20
_HELLO_SECONDS = 4
#: Wrong codes a second and at once: from one address, and from all.
_GUESSES_FROM_ONE = (1 / 12, 5)
_GUESSES_FROM_ALL = (1 / 2, 30)
_MOST_REMEMBERED = 1000


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


class Visitor(NamedTuple):
    connection: Connection
    ip: str
    came_at: float


class Admission:
    def __init__(self, listener: socket.socket, code: str) -> None:
        self.listener = listener
        self.code = code
        self._waiting: list[Visitor] = []
        self._guesses: dict[str, TokenBucket] = {}
        self._all_guesses = TokenBucket(*_GUESSES_FROM_ALL)

    def admitted(self, now: float, keys: Collection[str]) -> Iterator[tuple[Visitor, Hello]]:
        """One who has any of the players' `keys` needs no code."""
        self._accept(now)
        for visitor in self._waiting.copy():
            connection = visitor.connection
            first = next(iter(connection.receive(now)), None)
            if first is None and connection.is_open and now - visitor.came_at < _HELLO_SECONDS:
                continue
            self._waiting.remove(visitor)
            if not isinstance(first, Hello):
                connection.close()
            elif reason := self._objection(visitor.ip, first, keys, now):
                turn_away(connection, reason)
            else:
                yield visitor, first

    def close(self) -> None:
        for visitor in self._waiting:
            visitor.connection.close()
        self.listener.close()

    def _accept(self, now: float) -> None:
        """When too many wait, the oldest goes, so that idle connections cannot keep a player out."""
        for _ in range(_MOST_FROM_ONE // 2):
            try:
                stream, (ip, _) = self.listener.accept()
            except OSError:
                return
            self._waiting.append(Visitor(Connection(stream, FROM_PLAYER, LARGEST_FROM_PLAYER, now), ip, now))
            alike = [visitor for visitor in self._waiting if visitor.ip == ip]
            if len(alike) > _MOST_FROM_ONE or len(self._waiting) > _MOST_WAITING:
                oldest = alike[0] if len(alike) > _MOST_FROM_ONE else self._waiting[0]
                oldest.connection.close()
                self._waiting.remove(oldest)

    def _objection(self, ip: str, hello: Hello, keys: Collection[str], now: float) -> Reason | None:
        if hello.version != PROTOCOL:
            return "version"
        if any(secrets.compare_digest(hello.key, key) for key in keys):
            return None
        if len(self._guesses) > _MOST_REMEMBERED:
            del self._guesses[next(iter(self._guesses))]
        limits = (self._guesses.setdefault(ip, TokenBucket(*_GUESSES_FROM_ONE)), self._all_guesses)
        if not all(limit.has_room(now) for limit in limits):
            return "guesses"  # Whatever the code, or a guesser would still learn from the answer.
        if secrets.compare_digest(hello.code.encode(), self.code.encode()):
            return None
        for limit in limits:
            limit.allows(now)
        return "code"


def turn_away(connection: Connection, reason: Reason) -> None:
    connection.send(Refusal(reason))
    connection.close()
