"""The player's best score and medal in each challenge of any mode."""

from typing import Literal, TypedDict, cast

from components.races import MEDALS
from game.files.progress import ProgressFile, Section

type _Medal = Literal["gold", "silver", "bronze"]


class BestScores(TypedDict):
    #: By "mode/challenge".
    best: dict[str, int]
    #: By the same keys. An older game kept none.
    medals: dict[str, _Medal]


BEST_SCORES = Section(BestScores, BestScores(best={}, medals={}))


def best_medal(progress: ProgressFile, key: str) -> str | None:
    return progress.read(BEST_SCORES)["medals"].get(key)


def note_medal(progress: ProgressFile, key: str, medal: str | None) -> None:
    def keep_better(saved: BestScores) -> None:
        saved["medals"][key] = cast(
            _Medal, min(str(medal), saved["medals"].get(key, str(medal)), key=MEDALS.index)
        )

    if medal:
        progress.update(BEST_SCORES, keep_better)


def medal_for_stars(stars: int) -> str | None:
    return MEDALS[-stars] if stars else None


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
