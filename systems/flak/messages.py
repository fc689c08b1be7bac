"""Says what a gun is doing."""

import math

import esper

from components.combat import Guns
from components.hud import Hud, Message
from components.scoring import Score
from components.space import TICK
from systems.flak.aiming import EMPTY


class GunMessages(esper.Processor):
    def process(self) -> None:
        for entity, (hud, score) in esper.get_components(Hud, Score):
            if score.outcome:
                hud.message = hud.message or Message("round_over")
            guns = esper.try_component(entity, Guns)
            if guns is None:
                continue
            gun = guns.mounted[0]
            if gun.reload_ticks:
                hud.message = Message("reloading", seconds=math.ceil(gun.reload_ticks * TICK))
            elif not gun.ammo:
                hud.message = hud.message or EMPTY
            hud.locked = bool(gun.reload_ticks or not gun.ammo)
