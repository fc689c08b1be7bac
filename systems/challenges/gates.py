"""The gates challenge: judges each gate, and tells the pilot how to reach the next."""

import math

import esper

from components.challenge import Gate, GateCourse, Score
from components.hud import Hud, Player, Restart
from components.maneuver import Maneuver
from components.motion import LastPose, Pose
from components.space import TICK, Vector, attitude_of, orientation_of, wrapped
from components.tuning.simulator import GateTuning
from systems.challenges.scoring import close_task, points_for
from systems.maneuvers.bank_left import BankLeft
from systems.queries import the


def seen_from(gate: Gate, place: Vector) -> Vector:
    """A place in the gate's own frame: x to its right, y above it, z short of it."""
    return orientation_of(-gate.yaw).xform(place - gate.centre)


class GateJudge(esper.Processor):
    def __init__(self, tuning: GateTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        score = the(Score)
        if score.outcome or the(Restart).under_way:
            return
        gate = the(GateCourse).gates[len(score.results)]
        for _, (_, pose, last) in esper.get_components(Player, Pose, LastPose):
            now = seen_from(gate, pose.position)
            if seen_from(gate, last.position).z > 0 >= now.z:
                off_centre = max(abs(now.x) / gate.width, abs(now.y) / gate.height) * 2
                points = points_for(off_centre) if off_centre <= 1 else 0
                close_task(score, points, "Gate passed" if points else "Gate missed")
            elif score.task_ticks * TICK > self.tuning.seconds_each:
                close_task(score, 0, "Gate missed")


class GateAdvice(esper.Processor):
    def process(self) -> None:
        score = the(Score)
        if score.outcome:
            return
        gate = the(GateCourse).gates[len(score.results)]
        for _, (hud, pose, maneuver) in esper.get_components(Hud, Pose, Maneuver):
            advice = "" if maneuver.name else f": {_advice(gate, pose, hud.speed)}"
            hud.objective = f"Gate {len(score.results) + 1} of {score.total}{advice}"


def _advice(gate: Gate, pose: Pose, speed: float) -> str:
    place = seen_from(gate, pose.position)
    to_turn = wrapped(gate.yaw - attitude_of(pose.orientation).yaw)
    if abs(to_turn) > BankLeft.turn / 2 and speed:
        # The bank must begin one turn's sideways reach short of the gate's centre line.
        turn = math.radians(BankLeft.turn)
        reach = speed * BankLeft.duration / turn * (1 - math.cos(turn))
        wait = (-math.copysign(1, to_turn) * place.x - reach) / (speed * math.sin(turn))
        when = f"in {math.ceil(wait - 0.25)}" if wait > 0.25 else "now"
        return f"bank {'left' if to_turn > 0 else 'right'} {when}"
    if abs(place.y) > gate.height / 2:
        return "pitch down" if place.y > 0 else "pitch up"
    return "straight on"
