"""Hand flying: the stick sets roll and pitch, and roll turns the aircraft."""

import esper

from components.aerobatics import Maneuver
from components.arcade_flight import ArcadeHandling
from components.commands import Commands
from components.crashes import Crashed
from components.motion import Pose, Velocity
from components.space import FORWARD, TICK, attitude_of, clamp, orientation_of, rotation_between
from components.tuning.arcade_flight import ArcadeTuning
from systems.remote import local


class ArcadeControl(esper.Processor):
    def __init__(self, tuning: ArcadeTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for entity, (handling, commands, pose, velocity) in local(
            esper.get_components(ArcadeHandling, Commands, Pose, Velocity)
        ):
            maneuver = esper.try_component(entity, Maneuver)
            if (maneuver and maneuver.name) or esper.has_component(entity, Crashed):
                continue
            yaw, pitch, roll = attitude_of(pose.orientation)
            new_roll = self._toward(roll, -commands.axes["stick_x"])
            new_pitch = self._toward(pitch, -commands.axes["stick_y"])
            turn = self.tuning.turn_per_roll * (roll + new_roll) / 2 * TICK
            end = orientation_of(yaw + turn, new_pitch, new_roll)
            halfway = orientation_of(yaw + turn / 2, (pitch + new_pitch) / 2)
            velocity.angular = rotation_between(pose.orientation, end, TICK)
            velocity.linear = halfway.xform(FORWARD) * handling.speed

    def _toward(self, angle: float, stick: float) -> float:
        step = self.tuning.rate * TICK
        return angle + clamp(clamp(stick, -1, 1) * self.tuning.steepest - angle, -step, step)
