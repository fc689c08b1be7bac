"""The helicopter against the ground, the water and the ends of the map."""

import math

import esper

from components.combat import Health, Hit
from components.heli import SKID_HEIGHT, Rotorcraft
from components.hud import Message
from components.motion import Pose, Velocity
from components.space import TICK, Vector
from components.terrain import HeightField
from components.tuning.heli import RotorTuning
from systems.effects import add_effect
from systems.events import send
from systems.resources import resource
from systems.seats.hud import notify

_SKID_FRICTION = 6
_WATER_DAMAGE_PER_SECOND = 30
#: Closer than this, in metres, the skids are on the ground.
_CONTACT = 0.02


class Skids(esper.Processor):
    def __init__(self, tuning: RotorTuning, limits: tuple[float, float]) -> None:
        self.tuning = tuning
        self.limits = limits

    def process(self) -> None:
        terrain = resource(HeightField)
        for entity, (craft, _, pose, velocity) in esper.get_components(Rotorcraft, Health, Pose, Velocity):
            x, y, _ = pose.position
            along = velocity.linear.x
            upward = velocity.linear.y
            if (x < self.limits[0] and along < 0) or (x > self.limits[1] and along > 0):
                along = 0
                notify(entity, Message("mission_edge"), 1)
            touching = y + upward * TICK <= terrain.surface_at(x + along * TICK, 0) + SKID_HEIGHT + _CONTACT
            wet = terrain.is_wet(x, 0)
            if touching:
                slope = terrain.surface_at(x + 0.5, 0) - terrain.surface_at(x - 0.5, 0)
                excess = (slope * along - upward) / math.hypot(1, slope) - self.tuning.safe_speed
                if excess > 0:
                    send(Hit(entity, entity, excess * self.tuning.damage_per_speed))
                    add_effect("spray" if wet else "spark", pose.position, 2)
                    notify(entity, Message("hard_landing"), 1.5)
                if wet:
                    send(Hit(entity, entity, _WATER_DAMAGE_PER_SECOND * TICK))
                along *= 1 - _SKID_FRICTION * TICK
                resting = (terrain.surface_at(x + along * TICK, 0) + SKID_HEIGHT - y) / TICK
                upward = max(upward, resting) if upward > 0.05 else resting
            craft.landed = touching and not wet
            velocity.linear = Vector(along, upward, 0)
