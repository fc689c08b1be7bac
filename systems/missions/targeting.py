"""What each enemy shoots at, within what its weapon can do."""

import math

import esper

from components.combat import Guns, Health, Team
from components.mission import Unit
from components.motion import Clock, Pose, Velocity
from components.space import UP
from components.terrain import HeightField
from systems.combat.geometry import lead
from systems.flight.impact import ground_contact
from systems.queries import the

_EVERY_TICKS = 6


class Targeting(esper.Processor):
    def process(self) -> None:
        terrain, ticks = the(HeightField), the(Clock).ticks
        ours = [
            (entity, pose, velocity)
            for entity, (health, pose, velocity) in esper.get_components(Health, Pose, Velocity)
            if health.team == Team.OURS
        ]
        for shooter, (unit, guns, pose) in esper.get_components(Unit, Guns, Pose):
            if (ticks + shooter) % _EVERY_TICKS:
                continue
            gun, tuning, nearest = guns.mounted[0], unit.tuning, unit.tuning.range
            muzzle, gun.target = pose.position + UP * gun.weapon.muzzles[0][1], 0
            for entity, target, velocity in ours:
                offset, place = target.position - muzzle, target.position
                if (
                    offset.length() < nearest
                    and math.degrees(math.atan2(offset.y, abs(offset.x))) <= tuning.highest_aim
                    and place.y - terrain.surface_at(place.x, 0) >= tuning.blind_below
                    and ground_contact(terrain, muzzle, place) is None
                ):
                    nearest, gun.target, gun.pulled = offset.length(), entity, True
                    gun.aim = lead(gun.weapon, offset, velocity.linear * tuning.foresight)
