"""The simulator's part of the logbook."""

from components.races import medal_reaching
from components.scoring import Score
from game.files.progress import ProgressFile
from game.rounds.best_scores import best_score
from game.rounds.career import Career, Challenge, Feat, scored
from systems.scoring import ACCURACY_POINTS, PASS_POINTS, medal_points

#: As they were in the older game whose scores have no medal.
_TASKS = {"gates": 10, "airshow": 7}


def _record_in(progress: ProgressFile, name: str, tasks: int) -> Challenge:
    """An older game kept no medal, but some scores are too high for a run that missed a task."""
    key = f"simulator/{name}"
    record = scored(progress, name.title(), key, f"challenge={name}")
    points = best_score(progress, key) or 0
    if points > (tasks - 1) * (PASS_POINTS + ACCURACY_POINTS):
        return record._replace(medal=medal_reaching(points, medal_points(tasks)))
    return record


def _records(progress: ProgressFile) -> list[Challenge]:
    return [_record_in(progress, name, tasks) for name, tasks in _TASKS.items()]


def _golden(challenge: str, title: str) -> Feat:
    def is_gold(score: Score) -> bool:
        return (
            score.challenge == challenge and score.outcome == "won" and score.points >= score.medal_points[0]
        )

    return Feat(f"{challenge}_gold", title, f"Win gold in the simulator's {challenge}.", (Score,), is_gold)


CAREER = Career(_records, (_golden("gates", "Threading the needle"), _golden("airshow", "Showstopper")))
