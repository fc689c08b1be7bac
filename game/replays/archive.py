"""The user's replays: the last few rounds, each personal best, and those that were saved or dropped in."""

import os
import re
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from components.replay import Result
from game.files.folders import files_in, user_folder
from game.mistakes import Mistake
from game.replays.header import Header
from game.replays.recorder import Recorder
from game.replays.replay import Label, read_label
from systems.replay.recording import merit

SUFFIX = ".wgr"
MOST_RECENT = 20
#: A shorter round, as from a slip of the finger, would only push a real one out.
_FEWEST_TICKS = 30
#: Only files named like this are ever removed.
_RECENT_NAME = re.compile(r"\d{8}-\d{6}-\d{6}-[a-z]+\.wgr")


def replay_folder(shelf: str = "") -> Path:
    """`shelf` is `recent`, `best`, or nothing for what is kept until the user removes it."""
    return user_folder() / "replays" / shelf


def labels_in(shelf: str, tell: Callable[[str], None]) -> list[Label]:
    """Newest first."""
    labels = []
    # By what it holds, whatever its name has become on the way.
    for path in files_in(replay_folder(shelf), lambda path: not path.is_dir(), tell, last_first=True):
        try:
            labels.append(read_label(path))
        except Mistake as mistake:
            if path.suffix.lower() == SUFFIX:
                tell(str(mistake))
    return sorted(labels, key=lambda label: -label.header.when)


def best_path(mode: str, challenge: str) -> Path:
    key = f"{mode}/{challenge}"
    plain = re.sub(r"[^a-z0-9_]+", "-", key)[:60]
    # Two names that differ only in letters which a file's name cannot safely have are still two.
    mark = "" if plain == key.replace("/", "-") else f"-{zlib.crc32(key.encode(errors='replace')):08x}"
    return replay_folder("best") / f"{plain}{mark}{SUFFIX}"


@dataclass
class KeptRound:
    """A round that the game records for its player."""

    recorder: Recorder
    saved: bool = False

    @classmethod
    def begin(cls, header: Header, tell: Callable[[str], None]) -> "KeptRound":
        stamp = f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime(header.when))}-{int(header.when % 1 * 1e6):06}"
        return cls(Recorder(replay_folder("recent") / f"{stamp}-{header.mode}{SUFFIX}", header, tell))

    def save(self, result: Result | None) -> Path | None:
        """What there is so far. The rest follows when the round ends."""
        path = replay_folder() / self.recorder.path.name
        self.saved = self.recorder.write(path, result)
        return path if self.saved else None

    def note_best(self, result: Result | None) -> None:
        header = self.recorder.header
        if result is None or not (result.won or result.points):
            return
        path = best_path(header.mode, result.challenge)
        try:
            old = read_label(path)
        except Mistake:
            if os.path.lexists(path):  # It may be from a newer game.
                with suppress(OSError):
                    path.rename(path.with_name(f".{path.name}.{int(header.when)}"))
        else:
            if old.result and merit(old.result) > merit(result) and same_task(old.header, header):
                return
        self.recorder.write(path, result)

    def finish(self, result: Result | None) -> None:
        if self.saved:
            self.save(result)
        with suppress(OSError):
            if self.recorder.ticks < _FEWEST_TICKS:
                self.recorder.path.unlink()
            else:
                self.recorder.write(self.recorder.path, result)
            ours = sorted(
                path for path in replay_folder("recent").iterdir() if _RECENT_NAME.fullmatch(path.name)
            )
            earlier = [path for path in ours if path != self.recorder.path]
            for path in earlier[: max(len(ours) - MOST_RECENT, 0)]:
                path.unlink()


def same_task(one: Header, other: Header) -> bool:
    """A course whose rings have been moved is another course."""
    try:
        courses = [header.chosen().get("course") for header in (one, other)]
    except Mistake:
        return False
    return len({course and course.layout for course in courses}) == 1
