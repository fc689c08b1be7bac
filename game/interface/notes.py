"""Short notes for the player, which wait their turn."""

import sys
from collections import deque

_SECONDS_PER_LETTER = 0.05
_SHORTEST_NOTE_SECONDS = 2.5


class Notes:
    """Messages for the player, shown one at a time. They also go to standard error."""

    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=8)
        self._shown_for = 0.0
        self._told_once: set[str] = set()
        self._answer = ""

    def add_once(self, note: str) -> None:
        """For what would otherwise be told at every restart."""
        if note not in self._told_once:
            self._told_once.add(note)
            self.add(note)

    def add(self, note: str) -> None:
        if note not in self._waiting:
            print(note, file=sys.stderr)
            self._waiting.append(note)

    def interrupt(self, note: str) -> None:
        """For what must not wait its turn."""
        print(note, file=sys.stderr)
        self._waiting.appendleft(note)
        self._shown_for = 0

    def answer(self, note: str) -> None:
        """It takes the place of the last answer. An empty one only takes that away."""
        if self._answer:
            self.withdraw(self._answer)
        self._answer = note
        if note:
            self.interrupt(note)

    def withdraw(self, beginning: str) -> None:
        """Drop the notes that begin so, as they are true no longer."""
        if self._waiting and self._waiting[0].startswith(beginning):
            self._shown_for = 0
        for note in [note for note in self._waiting if note.startswith(beginning)]:
            self._waiting.remove(note)

    def clear(self) -> None:
        self._waiting.clear()
        self._shown_for = 0

    def current(self, frame_seconds: float) -> str:
        if (
            self._waiting
            and self._shown_for > _SHORTEST_NOTE_SECONDS + len(self._waiting[0]) * _SECONDS_PER_LETTER
        ):
            self._waiting.popleft()
            self._shown_for = 0
        self._shown_for += min(frame_seconds, 0.1) if self._waiting else 0
        return self._waiting[0] if self._waiting else ""
