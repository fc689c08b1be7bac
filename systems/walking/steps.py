"""Turning and walking: from the player's input to the walker's look-at point and velocity."""

import esper

from components.actions import Actions
from components.motion import Pose, Velocity
from components.space import (
    FORWARD,
    TICK,
    Vector,
    attitude_of,
    clamp,
    facing,
    orientation_of,
    rotation_between,
)
from components.tuning.airfield import WalkTuning
from components.walking import TouchZones, Walker
from systems.queries import the


def _zone_axis(positive: str, negative: str) -> int:
    held = the(TouchZones).fingers.values()
    return (positive in held) - (negative in held)


class Turning(esper.Processor):
    """Swings the look-at point about the eye, at whatever distance it is."""

    def __init__(self, tuning: WalkTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        actions, step, limit = the(Actions), self.tuning.turn_rate * TICK, self.tuning.steepest_look
        turn = clamp(actions.axes["stick_x"] + actions.axes["look_x"] + _zone_axis("right", "left"), -1, 1)
        right, up = turn * step + actions.look.right, actions.axes["look_y"] * step + actions.look.up
        for _, (walker, pose, velocity) in esper.get_components(Walker, Pose, Velocity):
            gaze = walker.look_at - pose.position
            yaw, pitch, _ = attitude_of(facing(gaze))
            turned = orientation_of(yaw - right, clamp(pitch + up, -limit, limit))
            walker.look_at = pose.position + turned.xform(FORWARD) * gaze.length()
            velocity.angular = rotation_between(pose.orientation, turned, TICK)


class Walking(esper.Processor):
    def __init__(self, tuning: WalkTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        actions = the(Actions)
        stride = Vector(actions.axes["rudder"], 0, -actions.axes["stick_y"] - _zone_axis("forward", "back"))
        stride /= max(stride.length(), 1)  # No faster on the diagonal.
        speed = self.tuning.run_speed if "run" in actions.held else self.tuning.walk_speed
        for _, (walker, pose, velocity) in esper.get_components(Walker, Pose, Velocity):
            # Only the direction to the look-at point counts, never how far away it is.
            heading = orientation_of(attitude_of(facing(walker.look_at - pose.position)).yaw)
            velocity.linear = heading.xform(stride) * speed


class CarryGaze(esper.Processor):
    """Moves the look-at point just as the integrator moves the eye."""

    def process(self) -> None:
        for _, (walker, velocity) in esper.get_components(Walker, Velocity):
            walker.look_at = walker.look_at + velocity.linear * TICK
            walker.distance += velocity.linear.length() * TICK
