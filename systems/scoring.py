"""What the challenges share: counting tasks, and starting over."""

import esper

from components.hud import Message
from components.motion import Clock
from components.respawn import Respawn
from components.scoring import MOST_TASKS, Score
from components.space import TICK
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots
from systems.resources import resource
from systems.respawn import has_spawned
from systems.seats.hud import notify, set_objective

PASS_POINTS = 100
#: Added in full for a task flown dead centre.
ACCURACY_POINTS = 50


def points_for(off_centre: float) -> int:
    """`off_centre` runs from 0 in the middle to 1 at the limit."""
    return PASS_POINTS + round(ACCURACY_POINTS * max(0, 1 - off_centre))


def medal_points(tasks: int) -> tuple[int, ...]:
    """For tasks that are scored by `points_for`. Passing them all is bronze, and accuracy earns the rest."""
    return tuple(tasks * round(PASS_POINTS + ACCURACY_POINTS * share) for share in (0.8, 0.5, 0))


def score_fields(score: Score) -> dict[str, object]:
    """For a trace."""
    return {
        "score": score.points,
        "passed": sum(score.results),
        "total": score.total,
        "outcome": score.outcome,
    }


def close_task(entity: int, points: int, verdict: str = "") -> None:
    """Record the present task, as passed if it earned anything. `verdict` is the id of a message."""
    score = _score_of(entity)
    if score.outcome:
        return
    score.results.append(points > 0)
    score.points += points
    score.task_ticks = 0
    if verdict:
        notify(entity, Message(verdict, points=points), 2)


def end_run(entity: int) -> None:
    """Fail every task that is left."""
    score = _score_of(entity)
    if not score.outcome:
        score.results += [False] * (score.total - len(score.results))
        score.task_ticks = 0


def _score_of(entity: int) -> Score:
    score = esper.try_component(entity, Score)
    if score is None:
        raise LookupError("this entity has no Score; add_score, in a feature's build, gives each pilot one")
    return score


def add_score(tasks: int) -> None:
    """Score a round in the usual way, unless it is scored already. Call it in a feature's `build`."""
    if not isinstance(tasks, int) or not 1 <= tasks <= MOST_TASKS:
        raise ValueError(f"a score has 1 to {MOST_TASKS} tasks, not {tasks!r}")
    if not esper.get_component(Score):
        for entity in pilots():
            equip(entity, Score("", tasks))
        add_systems(Phase.SCORING, CrashEndsRun(), ScoreKeeping(), RunTiming())


class CrashEndsRun(esper.Processor):
    """A crash, or leaving the map, fails every task that is left."""

    def process(self) -> None:
        for entity, (_, respawn) in esper.get_components(Score, Respawn):
            if respawn.reason:
                end_run(entity)


class RunTiming(esper.Processor):
    """Times a run from the pilot's last start."""

    def process(self) -> None:
        ticks = resource(Clock).ticks
        for entity, score in esper.get_component(Score):
            if has_spawned(entity):
                score.start_tick = ticks
                score.seconds = None
            elif score.outcome and score.seconds is None:
                score.seconds = (ticks - score.start_tick) * TICK


class ScoreKeeping(esper.Processor):
    def process(self) -> None:
        for entity, score in esper.get_component(Score):
            score.task_ticks += 1
            if has_spawned(entity):
                score.results = []
                score.points = 0
                score.task_ticks = 0
            if score.outcome:
                set_objective(entity, Message("finished", passed=sum(score.results), total=score.total))
