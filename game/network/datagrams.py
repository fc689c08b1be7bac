"""All that is sent over UDP: samples, after the player's token and the round's number."""

import math
import socket
import struct
from collections.abc import Iterator, Sequence
from contextlib import suppress

from components.network import Sample
from components.space import Quaternion, Vector, clamp
from game.network.sockets import Address

TOKEN_BYTES = 8
#: It passes any network whole.
LARGEST = 1200
#: Actor, tick, life, flags, throttle, load, position, orientation and velocity.
_SAMPLE = struct.Struct("<HIBBBb3f4h3h")
_HEAD = TOKEN_BYTES + 1
_MOST_SAMPLES = (LARGEST - _HEAD) // _SAMPLE.size
_SHORT = 32767
#: Steps in one metre a second, and in one g.
_SPEED_STEPS = 64
_LOAD_STEPS = 10
#: No place in any world is further out, in metres.
_FARTHEST = 1e6


def pack_sample(actor: int, sample: Sample) -> bytes:
    return _SAMPLE.pack(
        actor % 2**16,
        sample.tick % 2**32,
        sample.life % 256,
        sample.firing | sample.crashed << 1 | sample.smoking << 2,
        round(clamp(sample.throttle, 0, 1) * 255),
        round(clamp(sample.load * _LOAD_STEPS, -127, 127)),
        *sample.position,
        *(round(clamp(part, -1, 1) * _SHORT) for part in sample.orientation),
        *(round(clamp(part * _SPEED_STEPS, -_SHORT, _SHORT)) for part in sample.velocity),
    )


def unpack_samples(data: bytes) -> list[tuple[int, Sample]]:
    """Each with its actor. Raises `ValueError` for anything else."""
    if len(data) % _SAMPLE.size:
        raise ValueError("a sample is cut short")
    samples = []
    for actor, tick, life, flags, throttle, load, x, y, z, *rest in _SAMPLE.iter_unpack(data):
        orientation = Quaternion(*rest[:4])
        if not (math.hypot(x, y, z) < _FARTHEST and orientation.normalize()):
            raise ValueError("a sample is no pose")
        motion = (Vector(x, y, z), orientation, Vector(*rest[4:]) / _SPEED_STEPS)
        states = (bool(flags & 1), bool(flags & 2), bool(flags & 4))
        samples.append((actor, Sample(tick, life, *motion, throttle / 255, load / _LOAD_STEPS, *states)))
    return samples


def send_samples(
    sender: socket.socket, to: Address, token: bytes, round_: int, packed: Sequence[bytes]
) -> None:
    """With none, it still shows that the way is open."""
    head = token + bytes([round_ % 256])
    for first in range(0, max(len(packed), 1), _MOST_SAMPLES):
        with suppress(OSError):  # It is as good as lost on the way.
            sender.sendto(head + b"".join(packed[first : first + _MOST_SAMPLES]), to)


def token_of(datagram: bytes) -> bytes:
    return datagram[:TOKEN_BYTES]


def samples_in(datagram: bytes, round_: int) -> list[tuple[int, Sample]]:
    """Junk has no samples, and nor has a datagram of another round."""
    with suppress(ValueError):
        if datagram[TOKEN_BYTES:_HEAD] == bytes([round_ % 256]):
            return unpack_samples(datagram[_HEAD:])
    return []


def waiting_datagrams(receiver: socket.socket, most: int) -> Iterator[tuple[bytes, Address]]:
    for _ in range(most):
        try:
            yield receiver.recvfrom(LARGEST)
        except BlockingIOError:
            return
        except OSError:  # Windows tells here of a datagram that was too large, or that nobody took.
            continue
