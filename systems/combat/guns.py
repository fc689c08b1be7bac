"""Bursts, ammunition and reloading, for every gun in the world."""

import esper

from components.chance import Chance
from components.combat import FiringOrder, Gun, Guns, Shell, Shells
from components.motion import Pose, Velocity
from components.pilots import Actor, Team
from components.space import FORWARD, TICKS_PER_SECOND, Triple, Vector, rotation
from systems.effects import add_effect
from systems.resources import resource


class Firing(esper.Processor):
    def __init__(self, scatter_axes: Triple = (1, 1, 1)) -> None:
        """A mode that is played in one plane scatters its shells about one axis only."""
        self.scatter_axes = scatter_axes

    def process(self) -> None:
        for entity, guns, pose in _armed():
            for gun in guns.mounted:
                _work(gun, pose)
                if gun.burst_left and not gun.wait_ticks:
                    resource(Shells).flying.append(self._fire_round(entity, gun, pose))

    def _fire_round(self, entity: int, gun: Gun, pose: Pose) -> Shell:
        weapon = gun.weapon
        barrel = Vector(*weapon.muzzles[gun.fired % len(weapon.muzzles)])
        muzzle = pose.position + pose.orientation.xform(barrel)
        scatter = resource(Chance)["scatter"]
        error = rotation(Vector(*(scatter.gauss(0, weapon.scatter) * axis for axis in self.scatter_axes)))
        direction = error.xform(pose.orientation.xform(FORWARD) if gun.aim is None else gun.aim.normalized())
        motion = direction * weapon.muzzle_speed
        if weapon.carried:
            motion += esper.component_for_entity(entity, Velocity).linear
        gun.ammo -= 1
        gun.fired += 1
        gun.burst_left -= 1
        gun.wait_ticks = round((weapon.interval + (0 if gun.burst_left else weapon.rest)) * TICKS_PER_SECOND)
        add_effect(weapon.flash, muzzle)
        return Shell(
            (muzzle.x, muzzle.y, muzzle.z),
            (motion.x, motion.y, motion.z),
            esper.component_for_entity(entity, Team),
            weapon.seconds,
            weapon.drag,
            weapon.fall,
            weapon.damage,
            weapon.steering,
            entity,
            gun.target,
        )


def _armed() -> list[tuple[int, Guns, Pose]]:
    """In the order of a set of their serial numbers, which depends only on which have come and gone.

    All guns draw their scatter from one generator, so every recorded battle depends on this order.
    """
    order = resource(FiringOrder)
    found = esper.get_components(Guns, Actor, Pose)
    if found is order.found:  # esper gives the same list until an entity changes.
        return order.armed
    armed = {actor.serial: (entity, guns, pose) for entity, (guns, actor, pose) in found}
    if order.serials != armed.keys():
        for serial in order.serials - armed.keys():
            order.serials.discard(serial)
        order.serials = order.serials or set()
        for serial in sorted(armed):
            order.serials.add(serial)
    order.found = found
    order.armed = [armed[serial] for serial in order.serials]
    return order.armed


def _work(gun: Gun, pose: Pose) -> None:
    if gun.wait_ticks:
        gun.wait_ticks -= 1
    if gun.wants_reload and not gun.reload_ticks:
        gun.reload_ticks = round(gun.weapon.reload_seconds * TICKS_PER_SECOND)
        gun.burst_left = 0
        add_effect("reload", pose.position)
    if gun.reload_ticks:
        gun.reload_ticks -= 1
        if not gun.reload_ticks:
            gun.ammo = gun.weapon.magazine
            add_effect("reload", pose.position)
    elif gun.pulled and not gun.burst_left and not gun.wait_ticks:
        gun.burst_left = min(gun.weapon.burst, gun.ammo)
    gun.pulled = gun.wants_reload = False
