"""Bursts, ammunition and reloading, for every gun in the world."""

import random

import esper

from components.combat import Gun, Guns, Shell, Shells
from components.motion import Pose
from components.space import FORWARD, TICKS_PER_SECOND, Vector, rotation
from systems.combat.effects import emit
from systems.queries import the


class Firing(esper.Processor):
    def __init__(self, generator: random.Random, scatter_axes: Vector | None = None) -> None:
        """A mode that is played in one plane scatters its shells about one axis only."""
        self.generator, self.scatter_axes = generator, tuple(scatter_axes or Vector(1))

    def process(self) -> None:
        for entity, (guns, pose) in esper.get_components(Guns, Pose):
            for gun in guns.mounted:
                _work(gun, pose)
                if gun.burst_left and not gun.wait_ticks:
                    the(Shells).flying.append(self._fire_round(entity, gun, pose))

    def _fire_round(self, entity: int, gun: Gun, pose: Pose) -> Shell:
        weapon = gun.weapon
        muzzle = pose.position + pose.orientation.xform(
            Vector(*weapon.muzzles[gun.fired % len(weapon.muzzles)])
        )
        error = rotation(
            Vector(*(self.generator.gauss(0, weapon.scatter) * axis for axis in self.scatter_axes))
        )
        direction = error.xform(pose.orientation.xform(FORWARD) if gun.aim is None else gun.aim.normalized())
        motion = direction * weapon.muzzle_speed
        gun.ammo, gun.fired, gun.burst_left = gun.ammo - 1, gun.fired + 1, gun.burst_left - 1
        gun.wait_ticks = round((weapon.interval + (0 if gun.burst_left else weapon.rest)) * TICKS_PER_SECOND)
        emit(weapon.flash, muzzle)
        flight = (weapon.seconds, weapon.drag, weapon.fall, weapon.damage, weapon.steering)
        return Shell(
            (muzzle.x, muzzle.y, muzzle.z),
            (motion.x, motion.y, motion.z),
            gun.team,
            *flight,
            entity,
            gun.target,
        )


def _work(gun: Gun, pose: Pose) -> None:
    pulled, wants_reload, gun.pulled, gun.wants_reload = gun.pulled, gun.wants_reload, False, False
    if gun.wait_ticks:
        gun.wait_ticks -= 1
    if wants_reload and not gun.reload_ticks:
        gun.reload_ticks, gun.burst_left = round(gun.weapon.reload_seconds * TICKS_PER_SECOND), 0
        emit("reload", pose.position)
    if gun.reload_ticks:
        gun.reload_ticks -= 1
        if not gun.reload_ticks:
            gun.ammo = gun.weapon.magazine
            emit("reload", pose.position)
    elif pulled and not gun.burst_left and not gun.wait_ticks:
        gun.burst_left = min(gun.weapon.burst, gun.ammo)
