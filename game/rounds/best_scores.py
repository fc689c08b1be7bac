"""The player's best score in each challenge of any mode."""

from typing import TypedDict

from game.files.progress import ProgressFile, Section


class BestScores(TypedDict):
    #: By "mode/challenge".
    best: dict[str, int]


BEST_SCORES = Section(BestScores, BestScores(best={}))


def best_score(progress: ProgressFile, key: str) -> int | None:
    return progress.read(BEST_SCORES)["best"].get(key)


def note_score(progress: ProgressFile, key: str, points: int) -> bool:
    """True for a new best."""

    def keep_better(saved: BestScores) -> None:
        saved["best"][key] = max(points, saved["best"].get(key, 0))

    is_best = points > (best_score(progress, key) or 0)
    if is_best:
        progress.update(BEST_SCORES, keep_better)
    return is_best
