"""Traverses and elevates the gun, and works its trigger."""

import esper

from components.actions import Actions
from components.camera import Camera
from components.combat import Guns
from components.gunnery import Turret
from components.hud import Hud
from components.motion import Pose, Velocity
from components.space import TICK, Vector, attitude_of, clamp, orientation_of, rotation_between
from components.touch import DragStick
from components.tuning.flak import TurretTuning
from systems.combat.effects import emit
from systems.flight.messages import post_notice
from systems.queries import the

EMPTY = "Out of ammunition: reload"
#: The gun swings no faster than this after the mouse, in degrees a second.
_FASTEST_FOLLOW = 360
_SETTLED = 1e-7


class Aiming(esper.Processor):
    def __init__(self, tuning: TurretTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        actions, drag, tuning = the(Actions), the(DragStick), self.tuning
        gearing = 1 / tuning.zoom if the(Camera).view == "zoom" else 1
        sticks = (actions.axes["stick_x"], -actions.axes["stick_y"])
        nudges = (
            actions.look.right + drag.moved[0] * tuning.drag_degrees,
            actions.look.up - drag.moved[1] * tuning.drag_degrees,
        )
        for _, (turret, _, pose, velocity) in esper.get_components(Turret, Guns, Pose, Velocity):
            if not any((*sticks, *nudges, *turret.rates)) and max(map(abs, turret.owed)) < _SETTLED:
                velocity.angular = Vector(0)
                continue
            right_rate, up_rate = (
                self._spun_up(*pair, gearing) for pair in zip(turret.rates, sticks, strict=True)
            )
            owed = [debt + nudge * gearing for debt, nudge in zip(turret.owed, nudges, strict=True)]
            paid = [
                clamp(debt / tuning.follow_seconds, -_FASTEST_FOLLOW, _FASTEST_FOLLOW) * TICK for debt in owed
            ]
            yaw, pitch, _ = attitude_of(pose.orientation)
            wanted = pitch + up_rate * TICK + paid[1]
            pitch = clamp(wanted, -tuning.depression, tuning.elevation)
            free = pitch == wanted  # Against a stop, nothing is stored up.
            turret.rates, turret.owed = (
                (right_rate, up_rate * free),
                (owed[0] - paid[0], (owed[1] - paid[1]) * free),
            )
            aimed = orientation_of(yaw - right_rate * TICK - paid[0], pitch)
            velocity.angular = rotation_between(pose.orientation, aimed, TICK)

    def _spun_up(self, rate: float, stick: float, gearing: float) -> float:
        change = stick * self.tuning.fastest * gearing - rate
        most = (self.tuning.acceleration * gearing if change * rate >= 0 else self.tuning.braking) * TICK
        return rate + clamp(change, -most, most)


class Trigger(esper.Processor):
    def process(self) -> None:
        pressed = the(Actions).pressed
        for _, (_, guns, pose, hud) in esper.get_components(Turret, Guns, Pose, Hud):
            gun = guns.mounted[0]
            gun.pulled, gun.wants_reload = "fire" in pressed, "reload" in pressed
            if gun.pulled and (gun.reload_ticks or not gun.ammo):
                emit("dry click", pose.position)
                if not gun.reload_ticks:
                    post_notice(hud, EMPTY, 2)
