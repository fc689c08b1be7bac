"""Counts what a mission asks for, and decides when it is won or lost."""

import math
from collections import Counter
from collections.abc import Mapping

import esper

from components.challenge import Score
from components.combat import Casualties, Wreck
from components.hud import Hud
from components.mission import Mission, Progress, Unit
from components.motion import Clock, Pose
from components.tuning.heli import UnitTuning
from systems.missions.movement import ARRIVED
from systems.queries import the


class Objectives(esper.Processor):
    def __init__(self, mission: Mission, units: Mapping[str, UnitTuning]) -> None:
        self.mission, self.types = mission, Counter(unit.type for unit in mission.units)
        self.targets = sum(unit.target for unit in mission.units)
        self.pickups = sum(count for kind, count in self.types.items() if units[kind].seats)
        #: Half of a convoy must get through.
        self.convoy = math.ceil(self.types["convoy"] / 2)

    def process(self) -> None:
        score, progress = the(Score), the(Progress)
        if score.outcome:
            score.task_ticks += 1
            return
        self._count_kills(progress)
        on_the_road = self._follow_units(progress) + sum(unit.type == "convoy" for unit in progress.waiting)
        if progress.arrived + on_the_road < self.convoy:
            progress.failure = "The convoy is lost"
        left = (
            math.inf
            if self.mission.seconds is None
            else self.mission.seconds - the(Clock).seconds + progress.began
        )
        if left <= 0:
            progress.failure = "Out of time"
        tasks = (
            ("Targets", progress.destroyed, self.targets),
            ("Brought home", progress.delivered, self.pickups),
            ("Convoy", progress.arrived, self.convoy),
        )
        parts = [f"{label} {min(done, wanted)}/{wanted}" for label, done, wanted in tasks if wanted]
        the(Hud).objective = "   ·   ".join(parts + [f"{math.ceil(left)} s" for _ in range(left < math.inf)])
        if progress.failure or (parts and all(done >= wanted for _, done, wanted in tasks)):
            score.results = [not progress.failure]

    def _count_kills(self, progress: Progress) -> None:
        for kill in the(Casualties).kills:
            if unit := esper.try_component(kill.target, Unit):
                progress.destroyed += unit.target
                progress.bounty += unit.tuning.bounty
                if unit.type == "outpost":
                    progress.failure = "The outpost has fallen"
            else:
                progress.failure = "Your helicopter is down"

    def _follow_units(self, progress: Progress) -> int:
        """Notes arrivals, escapes and markers. Returns how much of the convoy is still on its way."""
        progress.marks, on_the_road = [("Base", 0)], 0
        for entity, (unit, pose) in esper.get_components(Unit, Pose):
            if not (unit.target or unit.tuning.friendly) or esper.has_component(entity, Wreck):
                continue
            x = pose.position.x
            there = unit.goal_x is not None and abs(unit.goal_x - x) <= ARRIVED
            if there and unit.type == "convoy":
                progress.arrived += 1
                esper.delete_entity(entity, immediate=True)
                continue
            if there and unit.type == "truck":
                progress.failure = "A truck got through"
            on_the_road += unit.type == "convoy"
            progress.marks.append(
                ("Target" if unit.target else "Pick up" if unit.tuning.seats else unit.type.title(), x)
            )
        return on_the_road
