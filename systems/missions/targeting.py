"""What each enemy shoots at, within what its weapon can do."""

import math

import esper

from components.combat import Guns, Health
from components.missions import Unit
from components.motion import Clock, Pose, Velocity
from components.pilots import OURS, Actor, Team
from components.space import UP
from components.terrain import HeightField
from systems.combat.geometry import lead
from systems.crashes import ground_contact
from systems.missions.movement import is_due
from systems.resources import resource


class Targeting(esper.Processor):
    def process(self) -> None:
        terrain = resource(HeightField)
        ticks = resource(Clock).ticks
        ours = [
            (entity, pose, velocity)
            for entity, (_, team, pose, velocity) in esper.get_components(Health, Team, Pose, Velocity)
            if team == OURS
        ]
        ours.sort()  # Of two at one distance, the older is chosen.
        for _, (unit, guns, actor, pose) in esper.get_components(Unit, Guns, Actor, Pose):
            if not is_due(actor, ticks):
                continue
            gun = guns.mounted[0]
            tuning = unit.tuning
            nearest = unit.tuning.range
            muzzle = pose.position + UP * gun.weapon.muzzles[0][1]
            gun.target = 0
            for entity, target, velocity in ours:
                offset = target.position - muzzle
                place = target.position
                if (
                    offset.length() < nearest
                    and math.degrees(math.atan2(offset.y, abs(offset.x))) <= tuning.highest_aim
                    and place.y - terrain.surface_at(place.x, 0) >= tuning.blind_below
                    and ground_contact(terrain, muzzle, place) is None
                ):
                    nearest = offset.length()
                    gun.target = entity
                    gun.pulled = True
                    gun.aim = lead(gun.weapon, offset, velocity.linear * tuning.foresight)
