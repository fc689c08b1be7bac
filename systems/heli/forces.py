"""Throttle, lean and the forces that follow from them."""

import math

import esper

from components.combat import Health
from components.commands import Commands
from components.heli import Rotorcraft
from components.hud import Message
from components.motion import Pose, Velocity
from components.space import (
    FORWARD,
    GRAVITY,
    TICK,
    UP,
    Quaternion,
    Vector,
    clamp,
    rotation_between,
)
from components.tuning.heli import RotorTuning
from systems.seats.hud import notify

#: It turns to face its way once it is going this fast, in metres a second.
_TURNING_SPEED = 2
_THINNING_METRES = 40


def side_on(yaw: float, lean: float) -> Quaternion:
    """A yaw, and then a lean toward +x, multiplied out."""
    yaw = math.radians(yaw) / 2
    lean = math.radians(lean) / 2
    cos_yaw = math.cos(yaw)
    sin_yaw = math.sin(yaw)
    cos_lean = math.cos(lean)
    sin_lean = math.sin(lean)
    return Quaternion(cos_lean * cos_yaw, sin_lean * sin_yaw, cos_lean * sin_yaw, -sin_lean * cos_yaw)


def hover_throttle(craft: Rotorcraft) -> float:
    return craft.mass * GRAVITY / craft.power


class RotorControl(esper.Processor):
    def __init__(self, tuning: RotorTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        tuning = self.tuning
        for entity, (craft, _, commands, velocity) in esper.get_components(
            Rotorcraft, Health, Commands, Velocity
        ):
            right = clamp(commands.axes["stick_x"], -1, 1)
            up = clamp(commands.axes["stick_y"], -1, 1)
            hover = hover_throttle(craft)
            drift = velocity.linear.x
            # Never so steep that full throttle could not hold the height.
            steepest = min(craft.steepest_lean, math.degrees(math.acos(min(hover / 0.95, 1))))
            wanted = right * steepest if right else clamp(-drift * tuning.flare, -steepest / 2, steepest / 2)
            craft.lean += clamp(
                wanted * (not craft.landed) - craft.lean, -tuning.lean_rate * TICK, tuning.lean_rate * TICK
            )
            if craft.landed and abs(right) > 0.5 and up <= 0:
                notify(entity, Message("lift_off"), 1.5)
            level = min(hover / math.cos(math.radians(craft.lean)), 1)
            craft.throttle = level + up * (1 - level if up > 0 else level * tuning.throttle_cut)
            if abs(drift) > _TURNING_SPEED:
                craft.facing = 1 if drift > 0 else -1
            craft.yaw += clamp(
                -180 + 90 * craft.facing - craft.yaw, -tuning.swing_rate * TICK, tuning.swing_rate * TICK
            )


class FacingRecall(esper.Processor):
    """In a replay, a helicopter faces the way that its track does."""

    def process(self) -> None:
        for _, (craft, pose) in esper.get_components(Rotorcraft, Pose):
            craft.facing = 1 if pose.orientation.xform(FORWARD).x > 0 else -1


class RotorForces(esper.Processor):
    """Gravity, drag, and thrust along the helicopter's own up axis."""

    def __init__(self, tuning: RotorTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        tuning = self.tuning
        for _, (craft, _, pose, velocity) in esper.get_components(Rotorcraft, Health, Pose, Velocity):
            orientation = side_on(craft.yaw, craft.lean)
            motion = velocity.linear
            air = 1 / (1 + max(pose.position.y - tuning.ceiling, 0) / _THINNING_METRES)
            thrust = orientation.xform(UP) * (craft.power * craft.throttle * air / craft.mass)
            along = thrust.x - tuning.drag_along * motion.x
            upward = thrust.y - GRAVITY - tuning.drag_upright * motion.y
            velocity.linear = motion + Vector(along, upward, 0) * TICK
            velocity.angular = rotation_between(pose.orientation, orientation, TICK)
