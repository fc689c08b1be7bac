"""Records the rounds that are played: into a named file, or into the player's archive."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from components.replays import Clip
from game.errors import UserError
from game.rounds.replays.archive import RecordedRound, recent_path
from game.rounds.replays.header import Header
from game.rounds.replays.values import checked
from game.rounds.replays.writer import ReplayWriter
from game.rounds.session import Session
from game.world.terrain.recent import remember_path


def start_recording(
    session: Session, complain: Callable[[str], None], path: Path | None = None
) -> ReplayWriter:
    """Without a path, it goes among the recent rounds."""
    header = Header.of(session.mode, session.setup, session.has_player)
    if terrain := session.setup.options.get("terrain"):
        remember_path(terrain.path)
    writer = ReplayWriter(path or recent_path(header), header, complain)
    record_with(session, writer)
    return writer


def record_with(session: Session, writer: ReplayWriter) -> None:
    shapes = {channel.name: channel.shape for channel in session.mode.channels}

    def is_readable(name: str, value: object) -> bool:
        """One note that its channel's shape refuses would make the whole file count as damaged."""
        try:
            checked(shapes[name], json.loads(json.dumps(value, default=str)), name)
        except ValueError as error:
            writer.complain(f"a value cannot be recorded: {error}")
            return False
        return True

    def keep(clip: Clip) -> None:
        clip.notes = [note for note in clip.notes if is_readable(*note[2:])]
        writer.keep(clip)

    session.record(keep)


@contextmanager
def recording(session: Session, path: Path | str) -> Iterator[None]:
    """Record a round, from its first tick, into a file. The file is whole however the block is left."""

    def refuse(reason: str) -> None:
        raise UserError(reason)

    writer = start_recording(session, refuse, Path(path))
    try:
        yield
    finally:
        session.finish_clip()
        writer.write(Path(path), session.recording.result)


class RoundRecorder:
    """Records each round that the player is in, and files it when the round ends."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self.tell = tell
        #: There are two while a suspended round waits for the player to come back to it.
        self._rounds: dict[Session, RecordedRound] = {}

    def begin(self, session: Session) -> None:
        self._rounds[session] = RecordedRound(start_recording(session, self.tell))

    def save(self, session: Session) -> Path | None:
        session.finish_clip()
        return self._rounds[session].save(session.recording.result)

    def so_far(self, session: Session) -> Path:
        """The round's file, brought up to this tick."""
        session.finish_clip()
        return self._rounds[session].writer.path

    def note_best(self, session: Session) -> None:
        """As soon as the round is decided, so that a personal best outlives a crash as its score does."""
        session.finish_clip()
        self._rounds[session].note_best(session.recording.result)

    def end(self, session: Session) -> None:
        """Call it before the session closes."""
        if recorded := self._rounds.pop(session, None):
            session.finish_clip()
            recorded.finish(session.recording.result)
