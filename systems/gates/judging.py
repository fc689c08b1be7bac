"""Judges each gate, and tells the pilot how to reach the next."""

import math

import esper

from components.aerobatics import Maneuver
from components.gates import Gate, GateCourse
from components.hud import Hud, Message
from components.motion import LastPose, Pose, Velocity
from components.scoring import Score
from components.space import TICK, Vector, attitude_of, orientation_of, wrapped
from components.tuning.gates import GateTuning
from systems.maneuvers.bank_left import BankLeft
from systems.resources import resource
from systems.respawn import is_respawning
from systems.scoring import close_task, points_for


def seen_from(gate: Gate, place: Vector) -> Vector:
    """A place in the gate's own frame: x to its right, y above it, z short of it."""
    return orientation_of(-gate.yaw).xform(place - gate.centre)


def next_gate(score: Score) -> Gate | None:
    gates = resource(GateCourse).gates
    return gates[len(score.results)] if len(score.results) < len(gates) else None


class GateJudge(esper.Processor):
    def __init__(self, tuning: GateTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for entity, (score, pose, last) in esper.get_components(Score, Pose, LastPose):
            gate = next_gate(score)
            if gate is None or is_respawning(entity):
                continue
            now = seen_from(gate, pose.position)
            if seen_from(gate, last.position).z > 0 >= now.z:
                off_centre = max(abs(now.x) / gate.width, abs(now.y) / gate.height) * 2
                points = points_for(off_centre) if off_centre <= 1 else 0
                close_task(entity, points, "gate_passed" if points else "gate_missed")
            elif score.task_ticks * TICK > self.tuning.seconds_each:
                close_task(entity, 0, "gate_missed")


class GateAdvice(esper.Processor):
    def process(self) -> None:
        for entity, (score, hud, pose, maneuver) in esper.get_components(Score, Hud, Pose, Maneuver):
            if gate := next_gate(score):
                speed = esper.component_for_entity(entity, Velocity).linear.length()
                advice, wait = ("gate", 0) if maneuver.name else _advice(gate, pose, speed)
                hud.objective = (
                    Message(advice, number=len(score.results) + 1, total=score.total, wait=wait),
                )


def _advice(gate: Gate, pose: Pose, speed: float) -> tuple[str, int]:
    """The id of a message, and the seconds until it is to be followed."""
    place = seen_from(gate, pose.position)
    to_turn = wrapped(gate.yaw - attitude_of(pose.orientation).yaw)
    if abs(to_turn) > BankLeft.turn / 2 and speed:
        # The bank must begin one turn's sideways reach short of the gate's centre line.
        turn = math.radians(BankLeft.turn)
        reach = speed * BankLeft.duration / turn * (1 - math.cos(turn))
        wait = math.ceil((-math.copysign(1, to_turn) * place.x - reach) / (speed * math.sin(turn)) - 0.25)
        if wait > 0:
            return "gate_left_soon" if to_turn > 0 else "gate_right_soon", wait
        return "gate_left" if to_turn > 0 else "gate_right", 0
    if abs(place.y) > gate.height / 2:
        return "gate_down" if place.y > 0 else "gate_up", 0
    return "gate_ahead", 0
