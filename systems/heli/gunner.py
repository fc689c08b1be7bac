"""The one fire button: the gun finds the nearest enemy, on the ground or in the air."""

import esper

from components.combat import Guns, Health
from components.commands import Commands
from components.heli import Rotorcraft
from components.missions import Unit
from components.motion import Pose, Velocity
from components.pilots import Team
from components.space import Vector
from components.terrain import HeightField
from systems.combat.geometry import lead
from systems.crashes import ground_contact
from systems.resources import resource

#: While this is held, the gun fires whenever an enemy is within its reach.
FIRE_AT_WILL = "fire at will"


class DoorGunner(esper.Processor):
    def __init__(self, reach: float, needs_target: bool) -> None:
        """With `needs_target`, it fires only at an enemy that no hill hides."""
        self.reach = reach
        self.needs_target = needs_target

    def process(self) -> None:
        for entity, (craft, commands, guns, pose) in esper.get_components(Rotorcraft, Commands, Guns, Pose):
            enemy = self._nearest_enemy(pose.position, esper.component_for_entity(entity, Team))
            craft.target = enemy
            firing = "fire" in commands.pressed or "fire" in commands.held
            if not firing and FIRE_AT_WILL not in commands.held:
                continue
            gun, rockets = guns.mounted
            if enemy is None:
                if self.needs_target:
                    gun.burst_left = 0
                else:
                    gun.pulled = firing
                    gun.aim = Vector(craft.facing, -0.3, 0)
                continue
            offset = esper.component_for_entity(enemy, Pose).position - pose.position
            motion = esper.component_for_entity(enemy, Velocity).linear
            gun.aim = rockets.aim = lead(gun.weapon, offset, motion)
            gun.pulled = True
            rockets.pulled = esper.component_for_entity(enemy, Unit).tuning.armoured
            rockets.target = enemy

    def _nearest_enemy(self, place: Vector, team: Team) -> int | None:
        enemies = [
            ((pose.position - place).length(), entity)
            for entity, (_, _, side, pose) in esper.get_components(Unit, Health, Team, Pose)
            if side != team and abs(pose.position.x - place.x) < self.reach
        ]
        in_reach = (entity for distance, entity in sorted(enemies) if distance <= self.reach)
        return next((entity for entity in in_reach if not self._is_hidden(entity, place)), None)

    def _is_hidden(self, enemy: int, place: Vector) -> bool:
        there = esper.component_for_entity(enemy, Pose).position
        return self.needs_target and ground_contact(resource(HeightField), place, there) is not None
