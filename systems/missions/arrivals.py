"""Brings a mission's units into the world when their time comes."""

from collections.abc import Mapping

import esper

from components.combat import Gun, Guns, Health, Hull, Weapon
from components.missions import MissionState, Placement, Unit
from components.motion import Clock, Spawn
from components.pilots import OURS, THEIRS
from components.space import Vector
from components.terrain import HeightField
from components.tuning.heli import UnitTuning
from systems.pilots import add_actor
from systems.resources import resource

_FLYING_HEIGHT = 45
_SCATTER = 1.6


class Arrivals(esper.Processor):
    def __init__(self, units: Mapping[str, UnitTuning], hulls: Mapping[str, Hull]) -> None:
        self.units = units
        self.hulls = hulls

    def process(self) -> None:
        waiting = resource(MissionState).waiting
        while waiting and waiting[0].at <= resource(Clock).seconds:
            self._place(waiting.pop(0))

    def _place(self, placement: Placement) -> None:
        tuning = self.units[placement.type]
        x = placement.x
        height = resource(HeightField).surface_at(x, 0) + (
            _FLYING_HEIGHT if tuning.flies else tuning.height / 2
        )
        yaw = -90 if placement.to is not None and placement.to > x else -270
        unit = Unit(placement.type, tuning, x, placement.to, placement.target, yaw)
        role = "target" if placement.target else "unit"
        team = OURS if tuning.friendly else THEIRS
        entity = add_actor(role, Spawn(Vector(x, height, 0), yaw, 0), unit, team, sort=placement.type)
        if tuning.health:
            esper.add_component(entity, Health(tuning.health, tuning.health))
            esper.add_component(entity, self.hulls[placement.type])
        if tuning.range:
            weapon = _weapon_of(tuning)
            esper.add_component(entity, Guns([Gun(weapon, weapon.magazine)]))


def _weapon_of(tuning: UnitTuning) -> Weapon:
    return Weapon(
        tuning.shell_speed,
        tuning.damage,
        seconds=1.5 * tuning.range / tuning.shell_speed,
        burst=tuning.burst,
        interval=0.14,
        rest=tuning.rest,
        muzzles=((0, tuning.height * 0.3, 0),),
        scatter=_SCATTER,
        fall=0 if tuning.steering else 1,
        steering=tuning.steering,
        flash="launch" if tuning.steering else "flash",
    )
