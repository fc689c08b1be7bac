"""What the tests of network play share. Every socket here is on loopback, and to the test's own host."""

import socket
import struct

from components.motion import Pose
from game.network.messages import FROM_HOST, PROTOCOL, Hello, decode, encode


def place_seen(player, slot=None):
    """Where a player's machine has some pilot, or its own."""
    round_ = player.client.round
    return round_.component(Pose, round_.first_seat if slot is None else slot).position


def apart(one, other):
    return (one - other).length()


def peer_of(game, name):
    return next(peer for peer in game.server.peers if peer.member.name == name)


def framed(data):
    return struct.pack("<I", len(data)) + data


def raw_connection(game):
    stream = socket.create_connection(game.server.bound)
    stream.setblocking(False)
    return stream


def say_hello(game, code=None, name="Raw", version=PROTOCOL, key=""):
    stream = raw_connection(game)
    stream.sendall(framed(encode(Hello(version, code or game.server.admission.code, name, key=key))))
    game.run(0.1)
    return stream


def heard_on(stream):
    data = b""
    try:
        while more := stream.recv(65536):
            data += more
    except OSError:
        pass
    messages = []
    while data:
        end = 4 + struct.unpack_from("<I", data)[0]
        messages.append(decode(data[4:end], FROM_HOST))
        data = data[end:]
    return messages
