"""Raises dust or spray under a low helicopter."""

import math

import esper

from components.combat import Health
from components.heli import Rotorcraft
from components.motion import Clock, Pose
from components.space import Vector
from components.terrain import HeightField
from systems.effects import add_effect
from systems.resources import resource

_WASH_HEIGHT = 14
_WASH_EVERY_TICKS = 5


class Downwash(esper.Processor):
    def process(self) -> None:
        ticks = resource(Clock).ticks
        terrain = resource(HeightField)
        if ticks % _WASH_EVERY_TICKS:
            return
        for _, (craft, _, pose) in esper.get_components(Rotorcraft, Health, Pose):
            x = pose.position.x + math.sin(ticks * 0.61) * 8
            ground = terrain.surface_at(x, 0)
            nearness = 1 - (pose.position.y - ground) / _WASH_HEIGHT
            if nearness > 0:
                add_effect(
                    "spray" if terrain.is_wet(x, 0) else "dust",
                    Vector(x, ground, math.cos(ticks * 0.61) * 4),
                    0.4 + nearness * craft.throttle * 1.5,
                )
