"""Opens every socket that the game has, so that `WINGOVER_NETWORK=loopback` holds for them all."""

import errno
import os
import socket
from contextlib import suppress

from game.errors import UserError, quoted, whole_number
from game.network import DEFAULT_PORT

type Address = tuple[str, int]

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_BROADCAST = "255.255.255.255"
_BACKLOG = 64
_PORT_TRIES = 20
_LONGEST_NAME = 253


def is_confined() -> bool:
    setting = os.environ.get("WINGOVER_NETWORK", "").strip().lower()
    if setting not in ("", "loopback"):
        raise UserError(f"WINGOVER_NETWORK must be loopback or nothing, not {quoted(setting)}")
    return bool(setting)


def broadcast_address() -> str:
    return LOOPBACK if is_confined() else _BROADCAST


def resolve(typed: str) -> Address:
    """From `HOST` or `HOST:PORT`."""
    name, colon, port = (part.strip() for part in typed.partition(":"))
    if not name or len(name) > _LONGEST_NAME or ":" in port:
        raise UserError(
            f"{quoted(typed)} is no address; write one like 192.168.1.20 or 192.168.1.20:{DEFAULT_PORT}"
        )
    number = whole_number(port, "the port", 1, 65535) if colon else DEFAULT_PORT
    if name.lower() in (LOOPBACK, "localhost"):
        return LOOPBACK, number
    if is_confined():
        raise UserError(f"WINGOVER_NETWORK=loopback allows only {LOOPBACK}, and not {quoted(name)}")
    try:
        return socket.gethostbyname(name), number
    except (OSError, ValueError, TypeError):
        raise UserError(f"no IPv4 address is known for {quoted(name)}") from None


def _opened(kind: socket.SocketKind, local: Address = (EVERYWHERE, 0)) -> socket.socket:
    opened = socket.socket(socket.AF_INET, kind)
    try:
        if kind == socket.SOCK_STREAM and os.name != "nt":  # On Windows it would let two hosts share a port.
            opened.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        opened.bind((LOOPBACK if is_confined() else local[0], local[1]))
    except BaseException:
        opened.close()
        raise
    opened.setblocking(False)
    return opened


def datagram_socket() -> socket.socket:
    return _opened(socket.SOCK_DGRAM)


def connecting(address: Address) -> socket.socket:
    """It returns at once. The socket is writable when it is connected, or has failed."""
    stream = _opened(socket.SOCK_STREAM)
    stream.connect_ex(address)
    return stream


def listening(bind: str, port: int) -> tuple[socket.socket, socket.socket]:
    """A TCP and a UDP socket on one port. With port 0, it is any that is free."""
    for _ in range(1 if port else _PORT_TRIES):
        stream = None
        try:
            stream = _opened(socket.SOCK_STREAM, (bind, port))
            stream.listen(_BACKLOG)
            return stream, _opened(socket.SOCK_DGRAM, stream.getsockname())
        except (OSError, ValueError, TypeError) as error:
            reason = getattr(error, "strerror", None) or "that is no address"
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                reason += "; is another copy of the game hosting?"
            if stream:
                stream.close()
    raise UserError(f"cannot host on {quoted(bind)}, port {port}: {reason}")


def address_to_give(bound: Address) -> Address:
    """For a host that listens everywhere, this machine's address on its network."""
    if bound[0] != EVERYWHERE:
        return bound
    with suppress(OSError), datagram_socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        probe.connect((_BROADCAST, bound[1]))  # It only asks for the route, and sends nothing.
        return probe.getsockname()[0], bound[1]
    return LOOPBACK, bound[1]


def address_text(address: Address) -> str:
    return address[0] if address[1] == DEFAULT_PORT else f"{address[0]}:{address[1]}"
