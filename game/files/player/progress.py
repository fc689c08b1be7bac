"""Scores, times, the campaign and which modes have been played, in a versioned JSON file."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypedDict

from game.files.player.campaign import Campaign, new_campaign
from game.files.player.saved import SavedFile
from game.files.schema import Between, Length, check_version, load_record
from game.mistakes import Mistake

VERSION = 1
TABLE_LENGTH = 10


class HighScore(TypedDict):
    name: str
    points: int
    when: float


class ProgressRecord(TypedDict):
    version: int
    best: dict[str, int]
    played: list[str]
    splits: dict[str, Annotated[list[float], Length(least=1), Between(0, 1e9)]]
    tables: dict[str, list[HighScore]]
    #: For each race, the checksum of the course on which its splits were set.
    layouts: dict[str, int]
    campaign: Campaign


class ProgressFile:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.file = SavedFile(folder / "progress.json", _record_of, tell)
        self._record = _record_of(self.file.read())
        self._unsaved_deals: list[Callable[[Campaign], None]] = []

    def best(self, challenge: str) -> int | None:
        return self._record["best"].get(challenge)

    @property
    def best_splits(self) -> dict[str, list[float]]:
        """For each race, the seconds to every ring in the best run."""
        return dict(self._record["splits"])

    def table(self, key: str) -> list[tuple[str, int]]:
        """Names and points, best first."""
        return [(entry["name"], entry["points"]) for entry in self._record["tables"].get(key, [])]

    def is_high_score(self, key: str, points: int) -> bool:
        return points > 0 and sum(other >= points for _, other in self.table(key)) < TABLE_LENGTH

    def note_high_score(self, key: str, name: str, points: int) -> None:
        if self.is_high_score(key, points):
            entry = HighScore(name=name, points=points, when=time.time())
            self._record["tables"][key] = _ranked([*self._record["tables"].get(key, []), entry])
            self._save()

    def has_played(self, mode: str) -> bool:
        return mode in self._record["played"]

    def note_played(self, mode: str) -> None:
        if not self.has_played(mode):
            self._record["played"].append(mode)
            self._save()

    def note_score(self, challenge: str, points: int) -> bool:
        """True for a new best."""
        if points <= (self.best(challenge) or 0):
            return False
        self._record["best"][challenge] = points
        self._save()
        return True

    def note_race(self, race: str, splits: list[float], layout: int | None = None) -> bool:
        """True for a new best. `layout` is a checksum of the course, whose old time goes if it is edited."""
        if not _take_run(self._record, race, splits, layout):
            return False
        self._save()
        return True

    @property
    def campaign(self) -> Campaign:
        return self._record["campaign"]

    def deal(self, change: Callable[[Campaign], None]) -> None:
        """Earn or spend. The whole change is made again on what is on disk, and saved in one step."""
        change(self.campaign)
        self._unsaved_deals.append(change)
        self._save()

    def _save(self) -> None:
        if self.file.update(self._merged_with):
            self._unsaved_deals.clear()

    def _merged_with(self, text: str | None) -> str:
        """Keeps the better of everything, so that two copies of the game lose nothing of each other's."""
        record = _record_of(text)
        record["played"] = sorted({*record["played"], *self._record["played"]})
        for challenge, points in self._record["best"].items():
            record["best"][challenge] = max(points, record["best"].get(challenge, 0))
        for race, splits in self._record["splits"].items():
            _take_run(record, race, splits, self._record["layouts"].get(race))
        for key, entries in self._record["tables"].items():
            record["tables"][key] = _ranked(record["tables"].get(key, []) + entries)
        for change in self._unsaved_deals:
            change(record["campaign"])
        if text is None:  # The file has gone, so what is remembered is all there is.
            record["campaign"] = self.campaign
        self._record = record
        return json.dumps(record, indent=2) + "\n"


def _ranked(entries: list[HighScore]) -> list[HighScore]:
    distinct = {(-entry["points"], entry["when"], entry["name"]): entry for entry in entries}
    return [distinct[key] for key in sorted(distinct)[:TABLE_LENGTH]]


def _take_run(record: ProgressRecord, race: str, splits: list[float], layout: int | None) -> bool:
    """A course whose rings have changed is another course, and its old time no longer counts."""
    best, known = record["splits"].get(race), record["layouts"].get(race, layout)
    if best and len(best) == len(splits) and layout in (None, known) and splits[-1] >= best[-1]:
        return False
    record["splits"][race] = splits
    if layout is not None:
        record["layouts"][race] = layout
    return True


def _record_of(text: str | None) -> ProgressRecord:
    empty = ProgressRecord(
        version=VERSION, best={}, played=[], splits={}, tables={}, layouts={}, campaign=new_campaign()
    )
    if text is None:
        return empty
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Mistake(str(error)) from None
    if not isinstance(stored, dict):
        raise Mistake("it is not a JSON object")
    check_version(stored.get("version"), VERSION)
    return load_record(ProgressRecord, {**empty, **stored})
