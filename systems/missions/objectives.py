"""Counts what a mission asks for, and decides when it is won or lost."""

import math

import esper

from components.combat import Destroyed, Health, Wreck
from components.heli import Rotorcraft
from components.hud import Message
from components.missions import Mission, MissionState, Unit
from components.motion import Clock, Pose
from components.scoring import Score
from systems.events import events
from systems.missions.movement import ARRIVED
from systems.resources import resource
from systems.seats.hud import set_objective

_BASE = Message("mark_base")
_TARGET = Message("mark_target")
_PICK_UP = Message("mark_pick_up")


class Objectives(esper.Processor):
    """All the pilots win or lose together."""

    def process(self) -> None:
        scores = esper.get_component(Score)
        if any(score.outcome for _, score in scores):
            for _, score in scores:
                score.task_ticks += 1
            return
        state = resource(MissionState)
        _count_kills(state)
        on_the_road = _follow_units(state) + sum(unit.type == "convoy" for unit in state.waiting)
        if state.arrived + on_the_road < state.convoy:
            state.failure = Message("convoy_lost")
        tasks = _tasks(state)
        objective = [Message(task, done=min(done, wanted), wanted=wanted) for task, done, wanted in tasks]
        if (limit := resource(Mission).seconds) is not None:
            left = limit - resource(Clock).seconds + state.began
            objective.append(Message("time_left", seconds=math.ceil(left)))
            if left <= 0:
                state.failure = Message("out_of_time")
        complete = tasks and all(done >= wanted for _, done, wanted in tasks)
        for entity, score in scores:
            set_objective(entity, *objective)
            if state.failure or complete:
                score.results = [not state.failure]


def _tasks(state: MissionState) -> list[tuple[str, int, int]]:
    """For each that this mission has: the id of its message, how many are done, and how many are wanted."""
    tasks = (
        ("targets_count", state.destroyed, state.targets),
        ("delivered_count", state.delivered, state.pickups),
        ("convoy_count", state.arrived, state.convoy),
    )
    return [task for task in tasks if task[2]]


def _count_kills(state: MissionState) -> None:
    for kill in events(Destroyed):
        if unit := esper.try_component(kill.target, Unit):
            state.destroyed += unit.target
            state.bounty += unit.tuning.bounty
            if unit.type == "outpost":
                state.failure = Message("outpost_fallen")
        elif not esper.get_components(Rotorcraft, Health):
            state.failure = Message("helicopter_down")


def _follow_units(state: MissionState) -> int:
    """Notes arrivals, escapes and markers. Returns how much of the convoy is still on its way."""
    state.marks = [(_BASE, 0)]
    on_the_road = 0
    for entity, (unit, pose) in esper.get_components(Unit, Pose):
        if not (unit.target or unit.tuning.friendly) or esper.has_component(entity, Wreck):
            continue
        x = pose.position.x
        there = unit.goal_x is not None and abs(unit.goal_x - x) <= ARRIVED
        if there and unit.type == "convoy":
            state.arrived += 1
            esper.delete_entity(entity, immediate=True)
            continue
        if there and unit.type == "truck":
            state.failure = Message("truck_through")
        on_the_road += unit.type == "convoy"
        state.marks.append((_label_of(unit), x))
    return on_the_road


def _label_of(unit: Unit) -> Message:
    if unit.target:
        return _TARGET
    return _PICK_UP if unit.tuning.seats else Message("mark_unit", type=unit.type)
