"""Says what the gun is doing."""

import math

import esper

from components.challenge import Score
from components.combat import Guns
from components.hud import Hud, Player
from components.space import TICK
from systems.flight.messages import age_notice
from systems.gunnery.aiming import EMPTY
from systems.queries import the


class GunMessages(esper.Processor):
    def process(self) -> None:
        hud = the(Hud)
        age_notice(hud)
        hud.message = hud.notice or ("Round over" if the(Score).outcome else "")
        for _, (_, guns) in esper.get_components(Player, Guns):
            gun = guns.mounted[0]
            if gun.reload_ticks:
                hud.message = f"Reloading {math.ceil(gun.reload_ticks * TICK)}"
            elif not gun.ammo:
                hud.message = hud.message or EMPTY
            hud.locked = bool(gun.reload_ticks or not gun.ammo)
