"""Telling a pilot something. A pilot with no seat has no HUD, and is told nothing."""

import esper

from components.hud import Hud, Message
from components.space import TICKS_PER_SECOND
from systems.respawn import has_spawned


def notify(entity: int, notice: Message, seconds: float = 3) -> None:
    if hud := esper.try_component(entity, Hud):
        hud.notice = notice
        hud.notice_ticks = round(seconds * TICKS_PER_SECOND)


def warn(entity: int, warning: Message) -> None:
    """For this tick only."""
    if hud := esper.try_component(entity, Hud):
        hud.warnings += (warning,)


def set_objective(entity: int, *parts: Message) -> None:
    if hud := esper.try_component(entity, Hud):
        hud.objective = parts


class HudClearing(esper.Processor):
    def process(self) -> None:
        for _, hud in esper.get_component(Hud):
            hud.warnings = ()
            hud.locked = False


class Notices(esper.Processor):
    """A notice is the HUD's message until it runs out, unless a later system has a better one."""

    def process(self) -> None:
        for entity, hud in esper.get_component(Hud):
            if hud.notice_ticks > 1 and not has_spawned(entity):
                hud.notice_ticks -= 1
            else:
                hud.notice = None
                hud.notice_ticks = 0
            hud.message = hud.notice
