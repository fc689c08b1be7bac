"""The one system that moves things."""

import esper

from components.motion import Clock, LastPose, Pose, Velocity
from components.space import TICK, rotation, then
from systems.phases import the


class Integration(esper.Processor):
    def process(self) -> None:
        for _, (pose, last) in esper.get_components(Pose, LastPose):
            last.position, last.orientation = pose.position, pose.orientation
        for _, (pose, velocity) in esper.get_components(Pose, Velocity):
            pose.position = pose.position + velocity.linear * TICK
            if velocity.angular.length_squared():
                pose.orientation = then(rotation(velocity.angular * TICK), pose.orientation)
                pose.orientation.normalize()


class Timekeeping(esper.Processor):
    def process(self) -> None:
        the(Clock).ticks += 1
