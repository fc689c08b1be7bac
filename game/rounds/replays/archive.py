"""The user's replays: the last few rounds, each personal best, and those that were saved or dropped in."""

import os
import re
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from components.replays import Result
from game.errors import UserError
from game.files.folders import files_in, user_folder
from game.rounds.replays.header import Header
from game.rounds.replays.replay import ReplayInfo, read_info
from game.rounds.replays.writer import ReplayWriter
from game.rounds.setup import is_automatic
from systems.replays.recording import merit

SUFFIX = ".wgr"
MOST_RECENT = 20
#: A shorter round, as from a slip of the finger, would only push a real one out.
_FEWEST_TICKS = 30
#: Only files named like this are ever removed.
_RECENT_NAME = re.compile(r"\d{8}-\d{6}-\d{6}-[a-z0-9_]+\.wgr")


def replay_folder(subfolder: str = "") -> Path:
    """`subfolder` is `recent`, `best`, or nothing for what is kept until the user removes it."""
    return user_folder() / "replays" / subfolder


def replays_in(subfolder: str, tell: Callable[[str], None]) -> list[ReplayInfo]:
    """Newest first."""
    found = []
    # By what it holds, whatever its name has become on the way.
    for path in files_in(replay_folder(subfolder), lambda path: not path.is_dir(), tell, last_first=True):
        try:
            found.append(read_info(path))
        except UserError as error:
            if path.suffix.lower() == SUFFIX:
                tell(str(error))
    return sorted(found, key=lambda info: -info.header.when)


def recent_path(header: Header) -> Path:
    stamp = f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime(header.when))}-{int(header.when % 1 * 1e6):06}"
    mode = header.mod_mode.name if header.mod_mode else header.mode
    return replay_folder("recent") / f"{stamp}-{mode}{SUFFIX}"


def best_path(mode: str, challenge: str) -> Path:
    key = f"{mode}/{challenge}"
    plain = re.sub(r"[^a-z0-9_]+", "-", key)[:60]
    # Two names that differ only in letters which a file's name cannot safely have are still two.
    mark = "" if plain == key.replace("/", "-") else f"-{zlib.crc32(key.encode(errors='replace')):08x}"
    return replay_folder("best") / f"{plain}{mark}{SUFFIX}"


@dataclass
class RecordedRound:
    """A round that the game records for its player."""

    writer: ReplayWriter
    saved: bool = False

    def save(self, result: Result | None) -> Path | None:
        """What there is so far. The rest follows when the round ends."""
        path = replay_folder() / self.writer.path.name
        self.saved = self.writer.write(path, result)
        return path if self.saved else None

    def note_best(self, result: Result | None) -> None:
        header = self.writer.header
        is_players_own = not (header.is_changed or header.is_shared or is_automatic(header.options))
        if result is None or not is_players_own or not (result.won or result.points):
            return
        path = best_path(header.mode_key, result.challenge)
        try:
            old = read_info(path)
        except UserError:
            if os.path.lexists(path):  # It may be from a newer game.
                with suppress(OSError):
                    path.rename(path.with_name(f".{path.name}.{int(header.when)}"))
        else:
            if old.result and merit(old.result) > merit(result) and same_task(old.header, header):
                return
        self.writer.write(path, result)

    def finish(self, result: Result | None) -> None:
        if self.saved:
            self.save(result)
        with suppress(OSError):
            if self.writer.ticks < _FEWEST_TICKS:
                self.writer.path.unlink()
            else:
                self.writer.write(self.writer.path, result)
            ours = sorted(
                path for path in replay_folder("recent").iterdir() if _RECENT_NAME.fullmatch(path.name)
            )
            earlier = [path for path in ours if path != self.writer.path]
            for path in earlier[: max(len(ours) - MOST_RECENT, 0)]:
                path.unlink()


def same_task(one: Header, other: Header) -> bool:
    """A name is not enough: a course whose rings have been moved is another course."""
    try:
        return _task_of(one) == _task_of(other)
    except UserError:
        return False


def _task_of(header: Header) -> list[object]:
    chosen = header.chosen()
    return [feature.task_key(chosen) for feature in header.suited_mode().active]
