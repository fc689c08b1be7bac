"""What the challenges share: counting tasks, and starting over."""

import esper

from components.challenge import Airshow, Score
from components.hud import Hud, Restart
from systems.flight.messages import post_notice
from systems.queries import any_of, the

PASS_POINTS = 100
#: Added in full for a task flown dead centre.
ACCURACY_POINTS = 50


def points_for(off_centre: float) -> int:
    """`off_centre` runs from 0 in the middle to 1 at the limit."""
    return PASS_POINTS + round(ACCURACY_POINTS * max(0, 1 - off_centre))


def close_task(score: Score, points: int, verdict: str) -> None:
    """Record the present task, as passed if it earned anything, and move to the next."""
    score.results.append(points > 0)
    score.points += points
    score.task_ticks = 0
    post_notice(the(Hud), f"{verdict}  +{points}" if points else verdict, 2)


class CrashEndsRun(esper.Processor):
    """A crash, or leaving the map, fails every task that is left."""

    def process(self) -> None:
        score = the(Score)
        if the(Restart).reason and not score.outcome:
            score.results += [False] * (score.total - len(score.results))
            score.task_ticks = 0


class ScoreKeeping(esper.Processor):
    def process(self) -> None:
        score = the(Score)
        score.task_ticks += 1
        if the(Restart).just_reset:
            score.results, score.points, score.task_ticks = [], 0, 0
        airshow = any_of(Airshow)
        if airshow and (score.outcome or the(Restart).just_reset):
            airshow.box = airshow.earning = None
        if score.outcome:
            the(Hud).objective = f"Finished: {sum(score.results)} of {score.total}"
