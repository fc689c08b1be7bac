"""The player's best run of each race."""

from typing import Annotated, TypedDict

from components.races import Course
from game.files.progress import ProgressFile, Section
from game.files.schema import Between, Length

#: Courses are laid out on the island, so their times and best replays are filed under its name.
RACING_MODE = "island"


class BestTimes(TypedDict):
    #: For each race, the seconds to every ring; and the checksum of the course on which they were set.
    splits: dict[str, Annotated[list[float], Length(least=1), Between(0, 1e9)]]
    layouts: dict[str, int]


BEST_TIMES = Section(BestTimes, BestTimes(splits={}, layouts={}))


def best_splits(progress: ProgressFile, race: str) -> list[float]:
    return list(progress.read(BEST_TIMES)["splits"].get(f"{RACING_MODE}/{race}", ()))


def best_time(progress: ProgressFile, race: str, course: Course) -> float | None:
    """None until it has been finished with its rings as they are now."""
    splits = best_splits(progress, race)
    layout = progress.read(BEST_TIMES)["layouts"].get(f"{RACING_MODE}/{race}", course.layout)
    return splits[-1] if len(splits) == len(course.rings) and layout == course.layout else None


def note_race(progress: ProgressFile, race: str, splits: list[float], layout: int) -> bool:
    """True for a new best."""
    key = f"{RACING_MODE}/{race}"

    def is_better(saved: BestTimes) -> bool:
        """A course whose rings have changed is another course, and its old time no longer counts."""
        best = saved["splits"].get(key, [])
        return (
            len(best) != len(splits) or saved["layouts"].get(key, layout) != layout or splits[-1] < best[-1]
        )

    def keep_better(saved: BestTimes) -> None:
        if is_better(saved):
            saved["splits"][key] = splits
            saved["layouts"][key] = layout

    is_best = is_better(progress.read(BEST_TIMES))
    if is_best:
        progress.update(BEST_TIMES, keep_better)
    return is_best
