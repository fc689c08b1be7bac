"""Which earlier runs can be raced as ghosts."""

from game.features.ghosts import ghosts_of
from game.features.ghosts.runs import GhostRules
from game.features.races.courses import chosen_course, race_name
from game.features.races.times import RACING_MODE
from game.files.options import Chosen
from game.rounds.replays.replay import ReplayInfo
from game.rounds.units import clock_text


def _layout_of(chosen: Chosen) -> int | None:
    course = chosen_course(chosen)
    return course.layout if course else None


def _time_of(info: ReplayInfo) -> str:
    assert info.result
    return clock_text(info.result.seconds)


GHOST_RULES = GhostRules(
    mode=RACING_MODE,
    kind="course",
    flight="race",
    task_of=_layout_of,
    name_of=lambda chosen: chosen["course"].name,
    challenge_of=race_name,
    is_finished=lambda result: result.won,
    score_of=_time_of,
)
RACE_GHOSTS = ghosts_of(GHOST_RULES)
