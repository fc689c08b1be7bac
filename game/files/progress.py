"""Best scores, and which modes have been played, in a versioned JSON file."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.files.saved import SavedFile, UnusableError, check_version

VERSION = 1


class ProgressFile:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.file = SavedFile(folder / "progress.json", _record_of, tell)
        self._record = _record_of(self.file.read())

    def best(self, challenge: str) -> int | None:
        score: int | None = self._record["best"].get(challenge)
        return score

    def has_played(self, mode: str) -> bool:
        return mode in self._record["played"]

    def note_played(self, mode: str) -> None:
        if not self.has_played(mode):
            self._record["played"].append(mode)
            self.file.update(self._merged_with)

    def note_score(self, challenge: str, points: int) -> bool:
        """True for a new best."""
        if points <= (self.best(challenge) or 0):
            return False
        self._record["best"][challenge] = points
        self.file.update(self._merged_with)
        return True

    def _merged_with(self, text: str | None) -> str:
        """Keeps the better of everything, so that two copies of the game lose nothing of each other's."""
        record = _record_of(text)
        record["played"] = sorted({*record["played"], *self._record["played"]})
        for challenge, points in self._record["best"].items():
            record["best"][challenge] = max(points, record["best"].get(challenge, 0))
        self._record = record
        return json.dumps(record, indent=2) + "\n"


def _record_of(text: str | None) -> dict[str, Any]:
    try:
        record = {"version": VERSION} if text is None else json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UnusableError(str(error)) from None
    if not isinstance(record, dict):
        raise UnusableError("it is not a JSON object")
    check_version(record.get("version"), VERSION)
    best, played = record.setdefault("best", {}), record.setdefault("played", [])
    if not (isinstance(best, dict) and all(type(points) is int for points in best.values())):
        raise UnusableError('"best" must hold whole numbers')
    if not (isinstance(played, list) and all(isinstance(mode, str) for mode in played)):
        raise UnusableError('"played" must be a list of names')
    return record
