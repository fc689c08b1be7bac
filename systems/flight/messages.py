"""Chooses the one message that the HUD shows."""

import esper

from components.hud import Hud, Restart
from components.maneuver import Maneuver
from components.space import TICKS_PER_SECOND
from systems.queries import the


def post_notice(hud: Hud, text: str, seconds: float = 3) -> None:
    hud.notice, hud.notice_ticks = text, round(seconds * TICKS_PER_SECOND)


def age_notice(hud: Hud) -> None:
    hud.notice_ticks = max(hud.notice_ticks - 1, 0)
    if not hud.notice_ticks:
        hud.notice = ""


class Messages(esper.Processor):
    def __init__(self, restarting: str) -> None:
        self.restarting = restarting

    def process(self) -> None:
        restart = the(Restart)
        for _, (hud, maneuver) in esper.get_components(Hud, Maneuver):
            if restart.just_reset:
                hud.notice_ticks = 0
            age_notice(hud)
            hud.locked = restart.under_way or maneuver.name is not None
            if restart.under_way:
                hud.message = restart.reason if restart.reason_ticks else self.restarting
            else:
                hud.message = maneuver.message or hud.notice
