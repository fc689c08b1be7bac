"""A middling pilot with a stick and pedals and no help, who follows the caller by eye, a little late."""

import random
from collections import deque

from components.commands import Axis
from components.contest import Contestant, Programme, Roll
from components.motion import Pose, Velocity
from components.real_flight import Airflow, Controls
from components.sequences import Bend, Turn
from components.space import FORWARD, clamp, wrapped
from systems.contest.caller import degrees_of
from systems.resources import resource
from systems.sequences.geometry import orientation_at
from systems.sequences.offsets import offset_from


class StickPilot:
    def __init__(self, round_, seed, late_ticks=6):
        self.round = round_
        self.random = random.Random(seed)
        self.hands = deque([(0, 0, 0, 0.6)], maxlen=late_ticks)
        self.tremor = 0

    def __call__(self):
        self.tremor += 0.05 * (self.random.gauss(0, 0.12) - self.tremor)
        self.hands.append(self.decide())
        pull, left, pedal, throttle = self.hands[0]
        axes = {
            "stick_y": -pull + self.round.seated(Controls).trim,
            "stick_x": self.tremor - left,
            "rudder": -pedal,
        }
        return [
            *(Axis(name, clamp(value, -1, 1)) for name, value in axes.items()),
            Axis("throttle", throttle),
        ]

    def decide(self):
        contestant = self.round.seated(Contestant)
        plans = resource(Programme).plans
        air = self.round.seated(Airflow)
        cue = contestant.cue
        if cue is None:
            is_next_slow = any(plan.speed < 45 for plan in plans[contestant.due + 1 :][:1])
            return *self.hold(orientation_at(plans[contestant.due].figure.exit)), float(not is_next_slow)
        move = plans[cue.figure].moves[cue.move]
        left = abs(degrees_of(move)) - cue.done
        way = 1 if degrees_of(move) > 0 else -1
        if cue.wait > 0:
            throttle = cue.throttle if cue.move else float(air.speed < plans[cue.figure].speed)
            return *self.hold(cue.frame), throttle
        now = offset_from(cue.frame, self.round.seated(Pose).orientation)
        match move.part:
            case Bend():
                pull = clamp((air.speed / 75) ** 2, 0.25, 0.56) if abs(degrees_of(move)) > 180 else 0.5
                return (
                    way * pull * (left > 7),
                    -0.012 * now.roll,
                    -0.02 * now.yaw,
                    float(air.speed < 70),
                )
            case Roll(rotation) if rotation.kind == "spin":
                if air.speed > 34 and cue.done < 5:
                    return *self.hold(cue.frame), 0
                return (1, 0, way, 0) if left > 155 else (-0.3, 0, -way * (left > 60), 0)
            case Roll():
                return 0.05, way * 0.4 * (left > 22), 0, cue.throttle
            case Turn():
                bank = way * 66 * (left > 7)
                roll = self.round.trace()["roll"]
                climb = self.round.seated(Velocity).linear.y
                return (
                    0.3 * (abs(roll) > 45) + 0.1 - 0.02 * climb,
                    clamp(0.012 * (bank - roll), -0.4, 0.4),
                    0,
                    1,
                )
        return 0, 0, 0, 1

    def hold(self, frame):
        air = self.round.seated(Airflow)
        rates = self.round.seated(Velocity).angular
        yaw, pitch, roll = offset_from(frame, self.round.seated(Pose).orientation)
        is_level = abs(frame.xform(FORWARD).y) < 0.1
        weight = (23 / air.speed) ** 2 if is_level else 0
        sink = -self.round.seated(Velocity).linear.y if is_level else 0
        pull = weight + 0.03 * sink - 0.022 * (pitch - air.attack * is_level) - 0.001 * rates.x
        return clamp(pull, -0.6, 0.6), clamp(-0.012 * wrapped(roll), -0.4, 0.4), clamp(-0.03 * yaw, -0.6, 0.6)
