"""What jets do on their way over: attack, evade and leave."""

import math
import random

import esper

from components.challenge import Score
from components.combat import Guns
from components.gunnery import Sortie, Turret
from components.maneuver import Maneuver
from components.motion import Clock, Pose, Velocity
from components.space import FORWARD, TICK
from components.terrain import HeightField
from systems.combat.damage import destroy
from systems.combat.effects import emit
from systems.combat.geometry import lead
from systems.piloting.catalogue import Catalogue
from systems.queries import player_place, the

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
        for _, (_, guns, pose) in esper.get_components(Sortie, Guns, Pose):
            offset, gun = player_place() - pose.position, guns.mounted[0]
            if offset.length() < self.attack_range:
                gun.pulled = offset.normalized().dot(pose.orientation.xform(FORWARD)) > _ATTACK_CONE
                if gun.pulled or gun.burst_left:
                    gun.aim = lead(gun.weapon, offset, offset * 0)


class JetEvasion(esper.Processor):
    """Jets evade with whatever is in the catalogue, the user's maneuvers included."""

    def __init__(self, generator: random.Random) -> None:
        self.generator = generator

    def process(self) -> None:
        for _, (_, guns, gun) in esper.get_components(Turret, Guns, Pose):
            line = gun.orientation.xform(FORWARD)
            for _, (sortie, maneuver, pose) in sorted(esper.get_components(Sortie, Maneuver, Pose)):
                offset = pose.position - gun.position
                if maneuver.name or not sortie.evasions_left or offset.length() > _WARY_RANGE:
                    continue
                shot_at = guns.mounted[0].burst_left and offset.normalized().dot(line) > _THREAT_CONE
                if shot_at or (not sortie.attacks and self.generator.random() < TICK / _UNPROVOKED_SECONDS):
                    maneuver.requested = self.generator.choice(the(Catalogue).figures).name
                    sortie.evasions_left -= 1


class JetProgress(esper.Processor):
    """Removes a jet that has flown its line and is far off, and wrecks one that meets a hill."""

    def __init__(self, gone_range: float, counts_misses: bool) -> None:
        self.gone_range, self.counts_misses = gone_range, counts_misses

    def process(self) -> None:
        terrain, smoking = the(HeightField), the(Clock).ticks % _EXHAUST_EVERY_TICKS == 0
        ceiling = terrain.ceiling
        for entity, (sortie, pose, velocity) in esper.get_components(Sortie, Pose, Velocity):
            place = pose.position
            sortie.metres_left -= velocity.linear.length() * TICK
            if smoking:
                emit("exhaust", place - velocity.linear.normalized() * 13)
            if place.y <= ceiling and place.y <= terrain.surface_at(place.x, place.z):
                esper.remove_component(entity, Sortie)
                destroy(entity)
            elif sortie.metres_left <= 0 and (place - player_place()).length() >= self.gone_range:
                esper.delete_entity(entity, immediate=True)
                if self.counts_misses:
                    the(Score).results.append(False)
