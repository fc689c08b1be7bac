"""Says how a mission stands, and when to go home."""

import esper

from components.combat import Guns, Health
from components.hud import Hud, Message
from components.missions import MissionState
from components.scoring import Score
from systems.resources import resource
from systems.seats.hud import warn

_LOW_HEALTH = 0.3


class MissionMessages(esper.Processor):
    def process(self) -> None:
        for _, (hud, score) in esper.get_components(Hud, Score):
            if score.outcome:
                hud.message = resource(MissionState).failure or Message("mission_complete")
        for entity, (hud, score, health, guns) in esper.get_components(Hud, Score, Health, Guns):
            hud.locked = not guns.mounted[0].ammo
            if not score.outcome and (hud.locked or health.points < health.most * _LOW_HEALTH):
                warn(entity, Message("out_of_ammunition" if hud.locked else "badly_damaged"))
