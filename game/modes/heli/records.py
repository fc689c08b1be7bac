"""The player's best in each mission, and the stars that it earns."""

from typing import Annotated, NamedTuple, TypedDict

from components.missions import Mission
from game.files.progress import ProgressFile, Section
from game.files.schema import Between
from game.modes.heli.campaign import campaign_of

#: The share of its armour that the helicopter must keep throughout, for a star.
CAREFUL = 0.5


class Performance(TypedDict):
    """Of one win; or, when saved, the best of each."""

    seconds: Annotated[float, Between(0, 1e9)]
    lowest_armour: Annotated[float, Between(0, 1)]


class _Saved(TypedDict):
    missions: dict[str, Performance]


RECORDS = Section(_Saved, _Saved(missions={}))


class Stars(NamedTuple):
    finished: bool
    careful: bool
    quick: bool


def stars_for(mission: Mission, win: Performance) -> Stars:
    return Stars(True, win["lowest_armour"] >= CAREFUL, win["seconds"] <= mission.par)


def best_of(progress: ProgressFile, mission: Mission) -> Performance | None:
    return progress.read(RECORDS)["missions"].get(mission.name)


def stars_held(progress: ProgressFile, mission: Mission) -> Stars:
    """They may be from different wins. Progress from before there were stars has the first."""
    if best := best_of(progress, mission):
        return stars_for(mission, best)
    return Stars(mission.name in campaign_of(progress)["finished"], False, False)


def note_win(progress: ProgressFile, mission: Mission, win: Performance) -> None:
    def keep_better(saved: _Saved) -> None:
        best = saved["missions"].get(mission.name, win)
        saved["missions"][mission.name] = Performance(
            seconds=min(best["seconds"], win["seconds"]),
            lowest_armour=max(best["lowest_armour"], win["lowest_armour"]),
        )

    progress.update(RECORDS, keep_better)
