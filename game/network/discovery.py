"""Finding the games on the local network. A host answers with less than it was sent, and names nobody."""

import socket
from contextlib import suppress

from game.network import DEFAULT_PORT
from game.network.datagrams import waiting_datagrams
from game.network.messages import plain_text
from game.network.sockets import Address, broadcast_address, datagram_socket

QUESTION = b"Any Wingover?".ljust(64)
_ANSWER = b"Wingover: "
_ASKING_SECONDS = 1
#: A search ends by itself after so many seconds, and lists so many games.
_SEARCH_SECONDS = 30
_MOST_GAMES = 20


def answer_for(title: str) -> bytes:
    return (_ANSWER + title.encode())[: len(QUESTION)]


class Search:
    def __init__(self, now: float, port: int = DEFAULT_PORT) -> None:
        #: The title of the mode at each address.
        self.games: dict[Address, str] = {}
        self.is_running = True
        self._to = (broadcast_address(), port)
        self._socket = datagram_socket()
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        self._began = self._next_question = now

    def update(self, now: float) -> None:
        if not self.is_running:
            return
        if now >= self._next_question:
            self._next_question = now + _ASKING_SECONDS
            with suppress(OSError):  # There is no network.
                self._socket.sendto(QUESTION, self._to)
        for data, address in waiting_datagrams(self._socket, 2 * _MOST_GAMES):
            if data.startswith(_ANSWER) and len(self.games) < _MOST_GAMES:
                self.games[address] = plain_text(data[len(_ANSWER) : len(QUESTION)].decode(errors="ignore"))
        if now - self._began > _SEARCH_SECONDS:
            self.close()

    def close(self) -> None:
        self.is_running = False
        self._socket.close()
