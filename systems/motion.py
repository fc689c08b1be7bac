"""The one system that moves things."""

import esper

from components.motion import Clock, LastPose, Pose, Velocity
from components.space import STILL, TICK, rotation
from systems.resources import resource


class Integration(esper.Processor):
    def process(self) -> None:
        for _, (pose, last) in esper.get_components(Pose, LastPose):
            last.position = pose.position
            last.orientation = pose.orientation
        for _, (pose, velocity) in esper.get_components(Pose, Velocity):
            pose.position = pose.position + velocity.linear * TICK
            if velocity.angular != STILL:
                pose.orientation = turned = rotation(velocity.angular, TICK) * pose.orientation
                turned.normalize()


class Timekeeping(esper.Processor):
    def process(self) -> None:
        resource(Clock).ticks += 1
