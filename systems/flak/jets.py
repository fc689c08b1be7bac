"""The jets' pilots, who attack and evade by the same commands as anyone; and the end of a jet's pass."""

import math

import esper

from components.aerobatics import Maneuver
from components.chance import Chance
from components.combat import Guns
from components.commands import Commands, Press
from components.flak import Escaped, Jet, Raid, Turret
from components.motion import Clock, Pose, Velocity
from components.space import FORWARD, STILL, TICK
from components.terrain import HeightField
from systems.combat.damage import destroy
from systems.combat.geometry import lead
from systems.commands import give
from systems.effects import add_effect
from systems.events import send
from systems.resources import resource

_ATTACK_CONE = math.cos(math.radians(25))
_THREAT_CONE = math.cos(math.radians(12))
_WARY_RANGE = 1100
#: A jet this near that is not being shot at still evades, on average once in this many seconds.
_UNPROVOKED_SECONDS = 14
_EXHAUST_EVERY_TICKS = 5


class JetAttacks(esper.Processor):
    def __init__(self, attack_range: float) -> None:
        self.attack_range = attack_range

    def process(self) -> None:
        site = resource(Raid).site
        for _, (_, guns, commands, pose) in esper.get_components(Jet, Guns, Commands, Pose):
            offset = site - pose.position
            if offset.length() >= self.attack_range:
                continue
            gun = guns.mounted[0]
            lined_up = offset.normalized().dot(pose.orientation.xform(FORWARD)) > _ATTACK_CONE
            if lined_up:
                give(commands, Press("fire"))
            if lined_up or gun.burst_left:
                gun.aim = lead(gun.weapon, offset, STILL)


class JetEvasion(esper.Processor):
    def __init__(self, figures: tuple[str, ...]) -> None:
        """`figures` are the names of the maneuvers to choose from."""
        self.figures = figures

    def process(self) -> None:
        gunners = esper.get_components(Turret, Guns, Pose)
        if not (self.figures and gunners):
            return
        firing = [pose for _, (_, guns, pose) in gunners if guns.mounted[0].burst_left]
        generator = resource(Chance)["evasion"]
        site = resource(Raid).site
        # Oldest first, as they share a generator.
        for _, (jet, maneuver, commands, pose) in sorted(esper.get_components(Jet, Maneuver, Commands, Pose)):
            if maneuver.name or not jet.evasions_left or (pose.position - site).length() > _WARY_RANGE:
                continue
            is_shot_at = firing and any(_aims_at(gun, pose) for gun in firing)
            if is_shot_at or (not jet.attacks and generator.random() < TICK / _UNPROVOKED_SECONDS):
                give(commands, Press(generator.choice(self.figures)))
                jet.evasions_left -= 1


def _aims_at(gun: Pose, jet: Pose) -> bool:
    return (jet.position - gun.position).normalized().dot(gun.orientation.xform(FORWARD)) > _THREAT_CONE


class JetProgress(esper.Processor):
    """Removes a jet that has flown its line and is far off, and wrecks one that meets a hill."""

    def __init__(self, gone_range: float) -> None:
        self.gone_range = gone_range

    def process(self) -> None:
        terrain = resource(HeightField)
        smoking = resource(Clock).ticks % _EXHAUST_EVERY_TICKS == 0
        for entity, (jet, pose, velocity) in esper.get_components(Jet, Pose, Velocity):
            place = pose.position
            jet.metres_left -= velocity.linear.length() * TICK
            if smoking:
                add_effect("exhaust", place - velocity.linear.normalized() * 13)
            if place.y <= terrain.ceiling and place.y <= terrain.surface_at(place.x, place.z):
                esper.remove_component(entity, Jet)
                destroy(entity)
            elif jet.metres_left <= 0 and (place - resource(Raid).site).length() >= self.gone_range:
                esper.delete_entity(entity, immediate=True)
                send(Escaped())
