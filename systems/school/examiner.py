"""Takes each pupil through a lesson's steps, keeps the score, and says what is wanted."""

import math
from collections.abc import Iterator

import esper

from components.aerobatics import Maneuver
from components.autopilot import Task, carries_on
from components.crashes import Crashed
from components.hud import Message, verbatim
from components.lessons import FlyFigure, HoldBands, Lesson, Pupil, Step
from components.motion import Clock
from components.real_flight import Assist, Controls, Wheels
from components.scoring import Score
from components.space import TICK
from systems.resources import resource
from systems.school.bands import is_within, middle_of
from systems.school.goals import FailedError, Faults, Watching, cost, watch
from systems.seats.hud import notify, set_objective

#: The contest and the battle keep a score and an objective of their own, until the lesson ends.
HOSTED_WAYS = ("contest", "dogfight")
#: The least shares of a step's points for the better two words of praise.
_PRAISE = (("step_perfect", 0.95), ("step_good", 0.75), ("step_fair", 0))
#: Time outside a band counts only after so many seconds of the step.
_SETTLING = 4
_SAID_SECONDS = 6


class Examining(esper.Processor):
    def process(self) -> None:
        lesson = resource(Lesson)
        for _, (pupil, score) in esper.get_components(Pupil, Score):
            if lesson.way not in HOSTED_WAYS:
                score.task_ticks += 1
            if pupil.exam and not carries_on(pupil.exam):
                pupil.exam = None


def examine(entity: int, pupil: Pupil, lesson: Lesson) -> Task:
    score = esper.component_for_entity(entity, Score)
    began = resource(Clock).seconds
    try:
        for number, step in enumerate(lesson.steps):
            pupil.step = number
            faults = yield from _take(entity, pupil, lesson, step)
            share = _mark(pupil, step, faults)
            if lesson.way not in HOSTED_WAYS:
                _praise(entity, score, step, share)
                score.points = pupil.score
        pupil.step = len(lesson.steps)
    except FailedError as error:
        pupil.failure = error.reason
    medal = None if pupil.failure else lesson.medal_for(pupil.score)
    score.results = [medal is not None] * score.total
    score.points = pupil.score
    score.seconds = resource(Clock).seconds - began
    score.task_ticks = min(score.task_ticks, 0)
    set_objective(entity, pupil.failure or Message("lesson_passed" if medal else "lesson_failed"))


def _take(entity: int, pupil: Pupil, lesson: Lesson, step: Step) -> Watching:
    """Its goal, with what every step has besides: a time, some bands, and the ground."""
    pupil.ticks = 0
    pupil.held = 0
    pupil.goes_round = False
    if step.cuts_engine:
        esper.component_for_entity(entity, Controls).engine_on = False
        notify(entity, Message("engine_failure"))
    if step.assist is not None:
        esper.component_for_entity(entity, Assist).on = step.assist
    if lesson.way in HOSTED_WAYS and step.say:
        notify(entity, verbatim(step.say), _SAID_SECONDS)
    watching = watch(entity, step)
    idle = outside = 0.0
    while True:
        try:
            next(watching)
        except StopIteration as end:
            faults: Faults = end.value
            break
        if lesson.way not in HOSTED_WAYS:
            set_objective(entity, *_wanted(pupil, lesson, step))
            _check_whole(entity)
        if pupil.ticks * TICK > step.limit:
            raise FailedError(Message("took_too_long"))
        yield
        pupil.ticks += 1
        idle += TICK * _is_waiting(entity, step)
        outside += TICK * (pupil.ticks * TICK > _SETTLING and _is_astray(entity, step))
    if step.par:
        faults["fault_slow"] = cost(idle, step.par, 2 * step.par + 2, 0.45)
    faults["fault_bands"] = cost(outside / max(pupil.ticks * TICK, 1), 0.1, 0.8, 0.35)
    return faults


def _is_waiting(entity: int, step: Step) -> bool:
    """A figure's own time does not count against its par."""
    return not (isinstance(step.goal, FlyFigure) and esper.component_for_entity(entity, Maneuver).name)


def _is_astray(entity: int, step: Step) -> bool:
    wheels = esper.try_component(entity, Wheels)
    if isinstance(step.goal, HoldBands) or (wheels and wheels.on_ground):
        return False
    return not all(is_within(entity, band) for band in step.bands)


def _check_whole(entity: int) -> None:
    if crashed := esper.try_component(entity, Crashed):
        raise FailedError(crashed.reason or Message("crashed"))


def _wanted(pupil: Pupil, lesson: Lesson, step: Step) -> Iterator[Message]:
    if len(lesson.steps) > 1:
        yield Message("step", number=pupil.step + 1, total=len(lesson.steps))
    if step.say:
        yield verbatim(step.say)
    for band in step.bands:
        yield Message(f"band_{band.quantity}", low=band.low, high=band.high, middle=middle_of(band))
    if isinstance(step.goal, HoldBands) and pupil.held and step.goal.seconds >= 2:
        yield Message("hold_for", seconds=math.ceil(step.goal.seconds - pupil.held))


def _mark(pupil: Pupil, step: Step, faults: Faults) -> float:
    """Returns the share of the step's points that it has earned."""
    total = sum(faults.values())
    for fault, share in faults.items():
        if share:
            pupil.lost[fault] = pupil.lost.get(fault, 0) + step.points * share / max(total, 1)
    earned = max(1 - total, 0)
    pupil.earned += step.points * earned
    return earned


def _praise(entity: int, score: Score, step: Step, share: float) -> None:
    score.results.append(share > 0)
    score.task_ticks = 0
    if share:
        word = next(word for word, least in _PRAISE if share >= least)
        notify(entity, Message(word, points=round(step.points * share)), 1.5)
