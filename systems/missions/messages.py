"""Says how a mission stands, and when to go home."""

import esper

from components.challenge import Score
from components.combat import Guns, Health
from components.hud import Hud, Player
from components.mission import Progress
from systems.flight.messages import age_notice
from systems.queries import the

_LOW_HEALTH = 0.3


class MissionMessages(esper.Processor):
    def process(self) -> None:
        hud, outcome = the(Hud), the(Score).outcome
        age_notice(hud)
        hud.message = the(Progress).failure or ("Mission complete" if outcome else hud.notice)
        hud.warning = ""
        for _, (_, health, guns) in esper.get_components(Player, Health, Guns):
            hud.locked = not guns.mounted[0].ammo
            if not outcome and (hud.locked or health.points < health.most * _LOW_HEALTH):
                hud.warning = f"{'Out of ammunition' if hud.locked else 'Badly damaged'}: return to base"
