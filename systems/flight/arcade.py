"""Hand flying: the stick sets roll and pitch, and roll turns the aircraft."""

import esper

from components.actions import Actions
from components.hud import Player, Restart
from components.maneuver import Maneuver
from components.motion import Pose, Velocity
from components.space import FORWARD, TICK, attitude_of, clamp, orientation_of, rotation_between
from components.touch import DragStick
from components.tuning.island import ArcadeTuning
from systems.queries import the


class ArcadeControl(esper.Processor):
    def __init__(self, tuning: ArcadeTuning, speed: float) -> None:
        self.tuning, self.speed = tuning, speed

    def process(self) -> None:
        if the(Restart).crashed:
            return
        actions, drag = the(Actions), the(DragStick)
        right, forward = actions.axes["stick_x"] + drag.right, actions.axes["stick_y"] + drag.forward
        for _, (_, maneuver, pose, velocity) in esper.get_components(Player, Maneuver, Pose, Velocity):
            if maneuver.name is not None:
                continue
            yaw, pitch, roll = attitude_of(pose.orientation)
            new_roll = self._toward(roll, -right)
            new_pitch = self._toward(pitch, forward if actions.pitch_inverted else -forward)
            turn = self.tuning.turn_per_roll * (roll + new_roll) / 2 * TICK
            velocity.angular = rotation_between(
                pose.orientation, orientation_of(yaw + turn, new_pitch, new_roll), TICK
            )
            velocity.linear = (
                orientation_of(yaw + turn / 2, (pitch + new_pitch) / 2).xform(FORWARD) * self.speed
            )

    def _toward(self, angle: float, stick: float) -> float:
        step = self.tuning.rate * TICK
        return angle + clamp(clamp(stick, -1, 1) * self.tuning.steepest - angle, -step, step)
