"""Shows each pilot's flight to a judge, keeps the marks, and ends a flight that cannot go on."""

import esper

from components.contest import Contestant, Programme
from components.crashes import Crashed
from components.hud import Message
from components.judging import AerobaticBox, Deduction, Mark
from components.motion import Clock, Pose
from components.scoring import Score
from components.space import TICK, TICKS_PER_SECOND, Quaternion, Vector
from systems.judging.judge import PENALTY, Judge
from systems.resources import resource
from systems.seats.hud import notify

#: Metres beyond the box's side at which a pilot has flown away.
_GONE = 1500
#: With help, and in practice, a flight is stopped this many metres below the floor.
_TOO_LOW = 60
#: The judges wait this many ticks for a figure.
_PATIENCE = 180 * TICKS_PER_SECOND
#: In ticks: to read a mark, and to see what was wrong, before being put back.
READING_TICKS = 150
NOTICE_TICKS = 45
_MARKS_KEPT = 50


class Marking(esper.Processor):
    def process(self) -> None:
        programme = resource(Programme)
        for entity, (contestant, judge, pose, score) in esper.get_components(Contestant, Judge, Pose, Score):
            score.task_ticks += 1
            if score.outcome or contestant.put_back_ticks:
                continue
            marks = judge.see(Pose(Vector(pose.position), Quaternion(pose.orientation)))
            if not marks:
                marks = _stop_if_lost(entity, contestant, judge, programme)
            contestant.has_begun = judge.has_begun
            for mark in marks:
                _keep(entity, mark, programme)
            if marks:
                contestant.newest = contestant.marks[-len(marks) :]


def _stop_if_lost(entity: int, contestant: Contestant, judge: Judge, programme: Programme) -> list[Mark]:
    place = esper.component_for_entity(entity, Pose).position
    if esper.has_component(entity, Crashed):
        reason = "crashed_out"
    elif given_up := _why_given_up(entity, place, programme.box):
        notify(entity, Message(given_up))
        reason = "left_out"
    elif programme.puts_back and place.y < programme.box.floor - _TOO_LOW:
        return [judge.zero("below_floor")]
    elif programme.puts_back and contestant.cue and contestant.cue.obstacle and not judge.has_begun:
        return _take_break(entity, contestant, judge, programme)
    else:
        return []
    first = judge.zero(reason)
    left = len(programme.plans) - judge.due if programme.practised is None else 0
    return [first, *(judge.zero("left_out") for _ in range(left))]


def _why_given_up(entity: int, place: Vector, box: AerobaticBox) -> str:
    """The id of a message, or "" while the judges still watch."""
    if box.outside_by(place) > _GONE:
        return "flown_away"
    return "waited_out" if esper.component_for_entity(entity, Score).task_ticks > _PATIENCE else ""


def _take_break(entity: int, contestant: Contestant, judge: Judge, programme: Programme) -> list[Mark]:
    """One who is helped is spared the circuit. A figure is not waited for twice."""
    if contestant.owes_break and programme.practised is None:
        return [judge.zero("left_out")]
    contestant.owes_break = True
    contestant.put_back_ticks = NOTICE_TICKS
    notify(entity, Message("put_back"), NOTICE_TICKS * TICK)
    return []


def _keep(entity: int, mark: Mark, programme: Programme) -> None:
    contestant = esper.component_for_entity(entity, Contestant)
    score = esper.component_for_entity(entity, Score)
    score.task_ticks = 0
    is_practice = programme.practised is not None
    if contestant.owes_break and not (is_practice or programme.plans[mark.figure].figure.begins_part):
        mark = mark.with_penalty(Deduction(Message("break"), PENALTY))
    contestant.owes_break = False
    contestant.marks = [*contestant.marks[1 - _MARKS_KEPT :], mark]
    if is_practice:
        contestant.put_back_ticks = READING_TICKS
        return
    contestant.due = mark.figure + 1
    score.results.append(mark.value > 0)
    score.points = round(programme.points_of(contestant.marks))
    if score.outcome:
        score.seconds = resource(Clock).seconds - score.start_tick * TICK
        contestant.put_back_ticks = 0
    elif programme.puts_back and mark.hard_zero:
        contestant.put_back_ticks = READING_TICKS
