"""All the sockets of a game with a window. It has none until the player hosts, joins or searches."""

import time
from collections.abc import Callable

from game.network.client import Client
from game.network.discovery import Search
from game.network.game_plan import GamePlan
from game.network.messages import hello_from
from game.network.server import Server
from game.network.sockets import EVERYWHERE, LOOPBACK, Address


class Link:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self.tell = tell
        self.clock: Callable[[], float] = time.monotonic
        self.server: Server | None = None
        self.client: Client | None = None
        self.search: Search | None = None

    def host(
        self, plan: GamePlan, bind: str, port: int, code: str | None, name: str, colour: int | None
    ) -> None:
        """The host's player joins as any other does, and so has no advantage."""
        self.close()
        server = Server(plan, bind, port, code)
        ip, port = server.bound
        self.join((LOOPBACK if ip == EVERYWHERE else ip, port), server.admission.code, name, colour)
        self.server = server

    def join(self, address: Address, code: str, name: str, colour: int | None) -> None:
        self.close()
        hello = hello_from(code, name, colour)
        self.client = Client(address, hello, self.clock(), self.tell)

    def find(self) -> None:
        self.close()
        self.search = Search(self.clock())

    def update(self) -> None:
        for part in (self.search, self.server, self.client):
            if part:
                part.update(self.clock())

    def close(self) -> None:
        for part in (self.search, self.client, self.server):
            if part:
                part.close()
        self.search = self.client = self.server = None
