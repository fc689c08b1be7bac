"""The player's hours, landings and feats."""

from typing import Annotated, TypedDict

from game.files.progress import ProgressFile, Section
from game.files.schema import Between


class Logbook(TypedDict):
    #: By mode.
    seconds: dict[str, Annotated[float, Between(0, 1e12)]]
    landings: Annotated[int, Between(0, 1e12)]
    #: Their names, in the order in which they were done.
    feats: list[str]


class _Saved(TypedDict):
    logbook: Logbook


LOGBOOK = Section(_Saved, _Saved(logbook=Logbook(seconds={}, landings=0, feats=[])))


def logbook_of(progress: ProgressFile) -> Logbook:
    return progress.read(LOGBOOK)["logbook"]


def log_flying(progress: ProgressFile, mode: str, seconds: float, landings: int) -> None:
    def add(saved: _Saved) -> None:
        logbook = saved["logbook"]
        logbook["seconds"][mode] = round(logbook["seconds"].get(mode, 0) + seconds, 1)
        logbook["landings"] += landings

    progress.update(LOGBOOK, add)


def log_feat(progress: ProgressFile, name: str) -> None:
    def add(saved: _Saved) -> None:
        saved["logbook"]["feats"] = list(dict.fromkeys((*saved["logbook"]["feats"], name)))

    progress.update(LOGBOOK, add)
