"""The discoveries that the player has made."""

from collections.abc import Iterable
from typing import TypedDict

from game.files.progress import ProgressFile, Section


class Found(TypedDict):
    #: Their names, in the order in which they were made.
    discoveries: list[str]


FOUND = Section(Found, Found(discoveries=[]))


def found_names(progress: ProgressFile) -> list[str]:
    return list(progress.read(FOUND)["discoveries"])


def note_discoveries(progress: ProgressFile, names: Iterable[str]) -> None:
    fresh = [name for name in names if name not in progress.read(FOUND)["discoveries"]]

    def add(saved: Found) -> None:
        saved["discoveries"] = list(dict.fromkeys((*saved["discoveries"], *fresh)))

    if fresh:
        progress.update(FOUND, add)
