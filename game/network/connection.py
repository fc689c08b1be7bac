"""One TCP connection, which never blocks. A message is its length in four bytes, and then itself."""

import socket
import struct
from contextlib import suppress
from typing import Any

from game.network.messages import FromHost, FromPlayer, Ping, decode, encode

#: In bytes. The host's is for a round with its course, aircraft or sequence.
LARGEST_FROM_PLAYER = 2048
LARGEST_FROM_HOST = 512 * 1024
#: A peer that leaves this much unread is dropped.
_MOST_UNSENT = LARGEST_FROM_HOST + 128 * 1024
_LENGTH = struct.Struct("<I")
_PING_SECONDS = 1
SILENCE_SECONDS = 8


class Connection:
    def __init__(self, stream: socket.socket, kinds: tuple[type, ...], largest: int, now: float) -> None:
        """It takes messages of these kinds, of up to `largest` bytes. Anything else closes it."""
        stream.setblocking(False)
        with suppress(OSError):
            stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = stream
        self.kinds = kinds
        self.largest = largest
        self.is_open = True
        self.heard_at = self._pinged_at = self._asked_at = now
        self._unread = bytearray()
        self._unsent = bytearray()

    def send(self, message: FromPlayer | FromHost) -> None:
        self.send_encoded(encode(message))

    def send_encoded(self, data: bytes) -> None:
        self._unsent += _LENGTH.pack(len(data)) + data
        self._flush()

    def receive(self, now: float) -> list[Any]:
        """The whole messages that have come. It reads only so much at a time, so no peer can hold it up."""
        self._flush()
        if not self.is_open:
            return []
        if now - self._asked_at > _PING_SECONDS:  # This side's own stall is not the peer's silence.
            self.heard_at += now - self._asked_at
        self._asked_at = now
        try:
            data = self.stream.recv(2 * self.largest)
        except BlockingIOError:
            data = None
        except OSError:
            data = b""
        self._unread += data or b""
        messages = self._whole_messages()
        if messages:
            self.heard_at = now
        if data == b"" or now - self.heard_at > SILENCE_SECONDS:
            self.close()
        return messages

    def keep_alive(self, now: float) -> None:
        if now - self._pinged_at >= _PING_SECONDS:
            self._pinged_at = now
            self.send(Ping())

    def close(self) -> None:
        self.is_open = False
        self.stream.close()

    def _whole_messages(self) -> list[Any]:
        messages = []
        while self.is_open and len(self._unread) >= _LENGTH.size:
            end = _LENGTH.size + _LENGTH.unpack_from(self._unread)[0]
            if end > _LENGTH.size + self.largest:
                self.close()
            elif len(self._unread) < end:
                break
            else:
                try:
                    messages.append(decode(bytes(self._unread[_LENGTH.size : end]), self.kinds))
                except ValueError:
                    self.close()
                del self._unread[:end]
        return messages

    def _flush(self) -> None:
        if not (self.is_open and self._unsent):
            return
        try:
            del self._unsent[: self.stream.send(self._unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent.clear()  # What the peer said last can still be read.
        if len(self._unsent) > _MOST_UNSENT:
            self.close()
