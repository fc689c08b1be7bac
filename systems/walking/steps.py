"""Turning and walking: from a walker's commands to its look-at point and velocity."""

import esper

from components.commands import Commands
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
    yaw_of,
)
from components.tuning.walking import WalkTuning
from components.walking import Walker


class Turning(esper.Processor):
    """Swings the look-at point about the eye, at whatever distance it is."""

    def __init__(self, tuning: WalkTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        step = self.tuning.turn_rate * TICK
        limit = self.tuning.steepest_look
        for _, (walker, commands, pose, velocity) in esper.get_components(Walker, Commands, Pose, Velocity):
            turn = clamp(commands.axes["stick_x"] + commands.axes["look_x"], -1, 1)
            right = turn * step + commands.look.right
            up = commands.axes["look_y"] * step + commands.look.up
            gaze = walker.look_at - pose.position
            yaw, pitch, _ = attitude_of(facing(gaze))
            turned = orientation_of(yaw - right, clamp(pitch + up, -limit, limit))
            walker.look_at = pose.position + turned.xform(FORWARD) * gaze.length()
            velocity.angular = rotation_between(pose.orientation, turned, TICK)


class Walking(esper.Processor):
    def __init__(self, tuning: WalkTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for _, (walker, commands, pose, velocity) in esper.get_components(Walker, Commands, Pose, Velocity):
            stride = Vector(commands.axes["rudder"], 0, -commands.axes["stick_y"])
            stride /= max(stride.length(), 1)  # No faster on the diagonal.
            speed = self.tuning.run_speed if "run" in commands.held else self.tuning.walk_speed
            # Only the direction to the look-at point counts, never how far away it is.
            heading = orientation_of(yaw_of(walker.look_at - pose.position))
            velocity.linear = heading.xform(stride) * speed


class GazeRecall(esper.Processor):
    """In a replay, a walker looks where its track faces."""

    def process(self) -> None:
        for _, (walker, pose) in esper.get_components(Walker, Pose):
            walker.look_at = pose.position + pose.orientation.xform(FORWARD)


class CarryGaze(esper.Processor):
    """Moves the look-at point just as the integrator moves the eye."""

    def process(self) -> None:
        for _, (walker, velocity) in esper.get_components(Walker, Velocity):
            walker.look_at = walker.look_at + velocity.linear * TICK
            walker.distance += velocity.linear.length() * TICK
