"""A player, as the host knows them."""

import secrets
from dataclasses import dataclass, field

from game.network.connection import Connection
from game.network.datagrams import TOKEN_BYTES
from game.network.limits import TokenBucket
from game.network.messages import FromHost, Member
from game.network.sockets import Address


@dataclass(eq=False)
class Peer:
    member: Member
    connection: Connection
    ip: str
    #: Only this player knows these. The first is for coming back, and the second marks each datagram.
    key: str = field(default_factory=lambda: secrets.token_hex(16))
    token: bytes = field(default_factory=lambda: secrets.token_bytes(TOKEN_BYTES))
    #: Where its datagrams come from.
    address: Address | None = None
    messages: TokenBucket = field(default_factory=lambda: TokenBucket(40, 200))
    datagrams: TokenBucket = field(default_factory=lambda: TokenBucket(40, 80))
    phrases: TokenBucket = field(default_factory=lambda: TokenBucket(0.3, 2))

    def send(self, message: FromHost) -> None:
        self.connection.send(message)

    @property
    def wants_to_fly(self) -> bool:
        return self.member.is_ready and self.member.is_connected
