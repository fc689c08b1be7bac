"""Where to aim, and who pulls which trigger."""

import math

import esper

from components.chance import Chance
from components.combat import Guns, Health, Weapon
from components.commands import Commands
from components.dogfight import Combatant, Mind, Record
from components.motion import Clock, Pose, Velocity
from components.pilots import Actor, Team
from components.real_flight import Airflow
from components.space import GRAVITY, UP, Vector
from components.terrain import HeightField
from systems.combat.geometry import lead
from systems.crashes import ground_contact
from systems.effects import add_effect
from systems.resources import resource

#: A fighter's two streams cross this many metres ahead.
_CONVERGENCE = Vector(0, 0, -230)
#: A target is in range within this share of the way that a shell flies.
_USEFUL_SHARE = 0.62
_GUNNERS_EVERY = 12
#: Flak bursts about so many metres from where its target is going. It is for show.
_BURST_SPREAD = 22
#: The sine of the lowest angle at which each sort can fire.
_ARCS = {"bomber": -0.15, "flak": 0.05, "boat": 0.05}


def range_of(weapon: Weapon) -> float:
    return _USEFUL_SHARE * weapon.muzzle_speed * weapon.seconds


def acceleration_of(entity: int) -> Vector:
    """As anyone can judge it from an aircraft's bank and pull."""
    air = esper.try_component(entity, Airflow)
    if air is None:
        return Vector(0)
    return (esper.component_for_entity(entity, Pose).orientation.xform(UP) * air.load - UP) * GRAVITY


def curved_lead(weapon: Weapon, offset: Vector, motion: Vector, acceleration: Vector) -> Vector:
    """The offset to aim at. `motion` is the target's velocity less the shooter's."""
    aim = lead(weapon, offset, motion)
    seconds = min(aim.length() / weapon.muzzle_speed, weapon.seconds)
    return aim + acceleration * (seconds**2 / 2)


def lead_on(shooter: int, target: int) -> Vector | None:
    """What a lead sight shows: the true offset to aim at. None for one that has lost its guns."""
    guns = esper.try_component(shooter, Guns)
    if guns is None:
        return None
    here, there = (esper.component_for_entity(each, Pose).position for each in (shooter, target))
    own, theirs = (esper.component_for_entity(each, Velocity).linear for each in (shooter, target))
    return curved_lead(guns.mounted[0].weapon, there - here, theirs - own, acceleration_of(target))


class Triggers(esper.Processor):
    """A fighter's guns, which reload by themselves."""

    def process(self) -> None:
        for entity, (record, guns, commands, pose) in esper.get_components(Record, Guns, Commands, Pose):
            gun = guns.mounted[0]
            record.fired = gun.fired
            mind = esper.try_component(entity, Mind)
            gun.pulled = "fire" in commands.held or "fire" in commands.pressed or bool(mind and mind.firing)
            gun.wants_reload = not gun.ammo
            if gun.pulled:
                muzzle = gun.weapon.muzzles[gun.fired % len(gun.weapon.muzzles)]
                gun.aim = pose.orientation.xform(_CONVERGENCE - Vector(*muzzle))


class Gunners(esper.Processor):
    """A turret or a gun on the ground fires at the nearest aircraft within its arc."""

    def __init__(self, wobble: float) -> None:
        """`wobble` is the standard deviation of their aim, in degrees."""
        self.wobble = wobble

    def process(self) -> None:
        ticks = resource(Clock).ticks
        found = esper.get_components(Combatant, Guns, Actor)
        for entity, (combatant, guns, actor) in sorted(each for each in found if each[1][0].sort in _ARCS):
            if (ticks + actor.serial) % _GUNNERS_EVERY == 0:
                _lay_gun(entity, guns, _ARCS[combatant.sort], self.wobble)


def _lay_gun(entity: int, guns: Guns, lowest: float, wobble: float) -> None:
    gun = guns.mounted[0]
    side = esper.component_for_entity(entity, Team)
    muzzle = esper.component_for_entity(entity, Pose).position + Vector(*gun.weapon.muzzles[0])
    offsets = [
        (offset.length(), other, offset)
        for other, (_, _, team, pose) in esper.get_components(Airflow, Health, Team, Pose)
        if team != side and (offset := pose.position - muzzle).y > lowest * offset.length()
    ]
    distance, target, offset = min(offsets, default=(math.inf, 0, muzzle))
    if distance > 1.4 * range_of(gun.weapon):
        return
    if ground_contact(resource(HeightField), muzzle, muzzle + offset) is not None:
        return
    own, theirs = (esper.component_for_entity(each, Velocity).linear for each in (entity, target))
    chance = resource(Chance)["gunners"]
    astray = Vector(chance.gauss(), chance.gauss(), chance.gauss())
    # A gunner does not allow for a turn.
    gun.aim = lead(gun.weapon, offset, theirs - own) + astray * (distance * math.radians(wobble))
    gun.pulled = True
    if gun.burst_left and not gun.weapon.carried:
        add_effect("flak", muzzle + offset + theirs * 1.2 + astray * _BURST_SPREAD)
