"""The best ten scores, for each kind of round that keeps a table."""

import time
from typing import TypedDict

from game.files.progress import ProgressFile, Section

TABLE_LENGTH = 10


class HighScore(TypedDict):
    name: str
    points: int
    when: float


class HighScores(TypedDict):
    tables: dict[str, list[HighScore]]


HIGH_SCORES = Section(HighScores, HighScores(tables={}))


def table(progress: ProgressFile, key: str) -> list[tuple[str, int]]:
    """Names and points, best first."""
    return [(entry["name"], entry["points"]) for entry in progress.read(HIGH_SCORES)["tables"].get(key, [])]


def is_high_score(progress: ProgressFile, key: str, points: int) -> bool:
    return points > 0 and sum(other >= points for _, other in table(progress, key)) < TABLE_LENGTH


def note_high_score(progress: ProgressFile, key: str, name: str, points: int) -> None:
    entry = HighScore(name=name, points=points, when=time.time())

    def add(saved: HighScores) -> None:
        entries = [*saved["tables"].get(key, []), entry]
        saved["tables"][key] = sorted(entries, key=lambda one: (-one["points"], one["when"]))[:TABLE_LENGTH]

    if is_high_score(progress, key, points):
        progress.update(HIGH_SCORES, add)
