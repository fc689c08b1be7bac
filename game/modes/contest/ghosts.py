"""Which earlier flights can be flown against as ghosts."""

from game.features.contest.choices import challenge_name, chosen_sequence, percent_of
from game.features.contest.marks import percent_text
from game.features.ghosts.runs import GhostRules
from game.files.options import Chosen
from game.rounds.replays.replay import ReplayInfo


def _task_of(chosen: Chosen) -> int | None:
    return None if chosen["practice"] else chosen_sequence(chosen).checksum


def _score_of(info: ReplayInfo) -> str:
    assert info.result
    return percent_text(percent_of(info.result.points, info.header.chosen()))


GHOST_RULES = GhostRules(
    mode="contest",
    kind="sequence",
    flight="contest flight",
    task_of=_task_of,
    name_of=lambda chosen: chosen_sequence(chosen).olan,
    challenge_of=challenge_name,
    is_finished=lambda result: result.points > 0,
    score_of=_score_of,
)
