"""The island's part of the logbook."""

from functools import cache

from components.races import MEDALS, Course, Race, medal_within
from components.real_flight import Airframe
from components.scoring import Score
from game.features.discoveries.records import found_names
from game.features.races.courses import COURSES, race_name
from game.features.races.medals import medal_times
from game.features.races.times import BEST_TIMES, RACING_MODE, best_time
from game.features.real_flight.aircraft import AIRCRAFT, built_in_aircraft
from game.files.options import Chosen
from game.files.progress import ProgressFile
from game.modes.island.discoveries import DISCOVERY_COUNT
from game.rounds.career import Career, Challenge, Feat, progress_feat
from game.rounds.units import clock_text


@cache
def _courses() -> list[Course]:
    return [COURSES.read(path, name) for name, path in COURSES.built_in().items()]


def _record_on(progress: ProgressFile, course: Course) -> Challenge:
    """The best medal in any of the game's own aircraft, and the time that won it."""
    raced = progress.read(BEST_TIMES)["splits"]
    ways: list[Chosen] = [{"course": course}, {"course": course, "energy": "on"}]
    ways += [
        {"course": course, "flight": "real", "aircraft": built_in_aircraft(name)}
        for name in AIRCRAFT.built_in()
        if f"{RACING_MODE}/{course.name}/{name}" in raced
    ]
    runs = [
        (medal_within(seconds, medal_times(way)), seconds)
        for way in ways
        if (seconds := best_time(progress, race_name(way), course))
    ]
    medal, seconds = min(runs, key=lambda run: ((*MEDALS, None).index(run[0]), run[1]), default=(None, 0))
    return Challenge(course.title, clock_text(seconds) if seconds else "", medal, (f"course={course.name}",))


def _records(progress: ProgressFile) -> list[Challenge]:
    return [_record_on(progress, course) for course in _courses()]


def _is_real_gold(race: Race, score: Score, airframe: Airframe) -> bool:
    return score.outcome == "won" and medal_within(race.splits[-1], race.medal_times) == "gold"


_FEATS = (
    progress_feat(
        "racer",
        "Racer",
        "Win a medal on all five courses.",
        lambda saved: all(each.medal for each in _records(saved)),
    ),
    Feat(
        "air_racer", "Air racer", "Win a race's gold in real flight.", (Race, Score, Airframe), _is_real_gold
    ),
    progress_feat(
        "explorer",
        "Explorer",
        "Make all the island's discoveries.",
        lambda progress: len(found_names(progress)) >= DISCOVERY_COUNT,
    ),
)
CAREER = Career(
    _records,
    _FEATS,
    totals=lambda progress: [("Found on the island", f"{len(found_names(progress))} of {DISCOVERY_COUNT}")],
)
