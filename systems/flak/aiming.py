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
        sticks = (clamp(commands.axes["stick_x"], -1, 1), -clamp(commands.axes["stick_y"], -1, 1))
        if not any((*sticks, *commands.look, *turret.rates)) and max(map(abs, turret.owed)) < _SETTLED:
            return Vector(0)
        gearing = 1 / tuning.zoom if turret.fine else 1
        right_rate, up_rate = (
            self._spun_up(*pair, gearing) for pair in zip(turret.rates, sticks, strict=True)
        )
        owed = [debt + nudge * gearing for debt, nudge in zip(turret.owed, commands.look, strict=True)]
        paid = [
            clamp(debt / tuning.follow_seconds, -_FASTEST_FOLLOW, _FASTEST_FOLLOW) * TICK for debt in owed
        ]
        yaw, pitch, _ = attitude_of(pose.orientation)
        wanted = pitch + up_rate * TICK + paid[1]
        pitch = clamp(wanted, -tuning.depression, tuning.elevation)
        free = pitch == wanted  # Against a stop, nothing is stored up.
        turret.rates = (right_rate, up_rate * free)
        turret.owed = (owed[0] - paid[0], (owed[1] - paid[1]) * free)
        aimed = orientation_of(yaw - right_rate * TICK - paid[0], pitch)
        return rotation_between(pose.orientation, aimed, TICK)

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
