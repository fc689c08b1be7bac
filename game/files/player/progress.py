"""Scores, times, the campaign and which modes have been played, in a versioned JSON file."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.files.player.campaign import Campaign, is_campaign, new_campaign
from game.files.player.saved import SavedFile, UnusableError, check_version

VERSION = 1
TABLE_LENGTH = 10


class ProgressFile:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.file = SavedFile(folder / "progress.json", _record_of, tell)
        self._record = _record_of(self.file.read())
        self._unsaved_deals: list[Callable[[Campaign], None]] = []

    def best(self, challenge: str) -> int | None:
        score: int | None = self._record["best"].get(challenge)
        return score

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
            entry = {"name": name, "points": points, "when": time.time()}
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
        campaign: Campaign = self._record["campaign"]
        return campaign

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


def _ranked(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    distinct = {(-entry["points"], entry["when"], entry["name"]): entry for entry in entries}
    return [distinct[key] for key in sorted(distinct)[:TABLE_LENGTH]]


def _is_table(entries: Any) -> bool:
    fields: dict[str, Any] = {"name": str, "points": int, "when": int | float}
    return isinstance(entries, list) and all(
        isinstance(entry, dict) and isinstance(entry.get(name), kind)
        for entry in entries
        for name, kind in fields.items()
    )


def _take_run(record: dict[str, Any], race: str, splits: list[float], layout: int | None) -> bool:
    """A course whose rings have changed is another course, and its old time no longer counts."""
    best, known = record["splits"].get(race), record["layouts"].get(race, layout)
    if best and len(best) == len(splits) and layout in (None, known) and splits[-1] >= best[-1]:
        return False
    record["splits"][race] = splits
    if layout is not None:
        record["layouts"][race] = layout
    return True


def _is_run(splits: Any) -> bool:
    return (
        isinstance(splits, list)
        and bool(splits)
        and all(type(split) in (int, float) and 0 <= split < 1e9 for split in splits)
    )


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
    if not (
        isinstance(splits := record.setdefault("splits", {}), dict) and all(map(_is_run, splits.values()))
    ):
        raise UnusableError('"splits" must hold lists of seconds')
    if not (
        isinstance(tables := record.setdefault("tables", {}), dict) and all(map(_is_table, tables.values()))
    ):
        raise UnusableError('"tables" must hold lists of name, points and when')
    if not isinstance(record.setdefault("layouts", {}), dict):
        raise UnusableError('"layouts" must be a table')
    if not is_campaign(record.setdefault("campaign", new_campaign())):
        raise UnusableError('"campaign" must hold cash, upgrades and finished missions')
    return record
