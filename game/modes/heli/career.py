"""The helicopter's part of the logbook."""

from functools import cache

from components.missions import Mission
from game.files.progress import ProgressFile
from game.modes.heli.campaign import TOP_LEVEL, campaign_of, open_missions
from game.modes.heli.missions import MISSIONS, heli_tuning
from game.modes.heli.records import best_of, stars_held
from game.rounds.best_scores import medal_for_stars
from game.rounds.career import Career, Challenge, progress_feat
from game.rounds.units import short_clock_text


@cache
def _missions() -> list[Mission]:
    return [MISSIONS.read(path, name) for name, path in MISSIONS.built_in().items()]


def _records(progress: ProgressFile) -> list[Challenge]:
    """One star is bronze, and three are gold. A mission that is not yet open has no options."""
    records = []
    open_ones = open_missions(campaign_of(progress), _missions())
    for mission in _missions():
        stars = stars_held(progress, mission)
        best = best_of(progress, mission)
        options = (f"mission={mission.name}",) if mission in open_ones else ()
        time = short_clock_text(best["seconds"]) if best else ""
        records.append(Challenge(mission.title, time, medal_for_stars(sum(stars)), options))
    return records


def _has_everything(progress: ProgressFile) -> bool:
    levels = campaign_of(progress)["upgrades"]
    return all(levels.get(name) == TOP_LEVEL for name in heli_tuning().upgrades)


CAREER = Career(
    _records,
    (
        progress_feat(
            "soldier_of_fortune",
            "Soldier of fortune",
            "Finish all twelve of the helicopter's missions.",
            lambda progress: all(record.medal for record in _records(progress)),
        ),
        progress_feat(
            "fully_loaded", "Fully loaded", "Buy every upgrade for the helicopter.", _has_everything
        ),
    ),
)
