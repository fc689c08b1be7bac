"""Records each round that the player is in, and files it when the round ends."""

from collections.abc import Callable
from pathlib import Path

from game.replays.archive import KeptRound
from game.replays.header import Header
from game.session import Session


class Keeper:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self.tell = tell
        #: There are two while a walk waits for the player to come back to it.
        self._rounds: dict[Session, KeptRound] = {}

    def begin(self, session: Session, pilot: str) -> None:
        kept = self._rounds[session] = KeptRound.begin(
            Header.of(session.mode, session.setup, True, pilot), self.tell
        )
        session.record(kept.recorder.keep)

    def save(self, session: Session) -> Path | None:
        session.finish_clip()
        return self._rounds[session].save(session.tape.result)

    def so_far(self, session: Session) -> Path:
        """The round's file, brought up to this tick."""
        session.finish_clip()
        return self._rounds[session].recorder.path

    def note_best(self, session: Session) -> None:
        """As soon as the round is decided, so that a personal best outlives a crash as its score does."""
        session.finish_clip()
        self._rounds[session].note_best(session.tape.result)

    def end(self, session: Session) -> None:
        """Call it before the session closes."""
        if kept := self._rounds.pop(session, None):
            session.finish_clip()
            kept.finish(session.tape.result)
