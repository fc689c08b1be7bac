"""Traverses and elevates a gun, and works its trigger."""

import esper

from components.combat import Guns
from components.commands import Commands
from components.flak import Turret
from components.hud import Message
from components.motion import Pose, Velocity
from components.space import TICK, Vector, attitude_of, clamp, orientation_of, rotation_between
from components.tuning.flak import TurretTuning
from systems.effects import add_effect
from systems.seats.hud import notify

EMPTY = Message("gun_empty")
#: The gun swings no faster than this after the mouse, in degrees a second.
_FASTEST_FOLLOW = 360
_SETTLED = 1e-7


class Aiming(esper.Processor):
    def __init__(self, tuning: TurretTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for entity, (turret, commands, pose, velocity) in esper.get_components(
            Turret, Commands, Pose, Velocity
        ):
            if esper.has_component(entity, Guns):
                velocity.angular = self._swing(turret, commands, pose)
            if commands.pressed.count("camera") % 2:
                turret.fine = not turret.fine

    def _swing(self, turret: Turret, commands: Commands, pose: Pose) -> Vector:
        """The gun's angular velocity for this tick."""
        tuning = self.tuning
        right = clamp(commands.axes["stick_x"], -1, 1)
        up = -clamp(commands.axes["stick_y"], -1, 1)
        is_worked = right or up or any(commands.look) or any(turret.rates)
        if not is_worked and max(map(abs, turret.owed)) < _SETTLED:
            return Vector(0)
        gearing = 1 / tuning.zoom if turret.fine else 1
        right_rate = self._spun_up(turret.rates[0], right, gearing)
        up_rate = self._spun_up(turret.rates[1], up, gearing)
        owed_right = turret.owed[0] + commands.look.right * gearing
        owed_up = turret.owed[1] + commands.look.up * gearing
        paid_right = self._paid(owed_right)
        paid_up = self._paid(owed_up)
        yaw, pitch, _ = attitude_of(pose.orientation)
        wanted = pitch + up_rate * TICK + paid_up
        pitch = clamp(wanted, -tuning.depression, tuning.elevation)
        free = pitch == wanted  # Against a stop, nothing is stored up.
        turret.rates = (right_rate, up_rate * free)
        turret.owed = (owed_right - paid_right, (owed_up - paid_up) * free)
        aimed = orientation_of(yaw - right_rate * TICK - paid_right, pitch)
        return rotation_between(pose.orientation, aimed, TICK)

    def _paid(self, owed: float) -> float:
        """The part of the mouse's degrees that the gun turns in this tick."""
        return clamp(owed / self.tuning.follow_seconds, -_FASTEST_FOLLOW, _FASTEST_FOLLOW) * TICK

    def _spun_up(self, rate: float, stick: float, gearing: float) -> float:
        change = stick * self.tuning.fastest * gearing - rate
        most = (self.tuning.acceleration * gearing if change * rate >= 0 else self.tuning.braking) * TICK
        return rate + clamp(change, -most, most)


class Trigger(esper.Processor):
    """For gunners and jets alike."""

    def process(self) -> None:
        for entity, (commands, guns, pose) in esper.get_components(Commands, Guns, Pose):
            if not commands.pressed:
                continue
            gun = guns.mounted[0]
            gun.pulled = "fire" in commands.pressed
            gun.wants_reload = "reload" in commands.pressed
            if gun.pulled and (gun.reload_ticks or not gun.ammo):
                add_effect("dry click", pose.position)
                if not gun.reload_ticks:
                    notify(entity, EMPTY, 2)
