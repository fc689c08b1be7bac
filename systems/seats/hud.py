"""Telling a pilot something. A pilot with no seat has no HUD, and is told nothing."""

import esper

from components.hud import MOST_MESSAGES, Hud, Message, verbatim
from components.space import TICKS_PER_SECOND
from systems.respawn import has_spawned


def _as_message(words: Message | str) -> Message:
    """The game's own rules give a `Message`. A mod gives text, which is shown as it is."""
    return words if isinstance(words, Message) else verbatim(str(words))


def _hud_of(entity: int) -> Hud | None:
    if not isinstance(entity, int):
        raise TypeError(f"the pilot's entity, a number, must come first, and not a {type(entity).__name__}")
    return esper.try_component(entity, Hud)


def notify(entity: int, text: Message | str, seconds: float = 3) -> None:
    if hud := _hud_of(entity):
        hud.notice = _as_message(text)
        hud.notice_ticks = round(seconds * TICKS_PER_SECOND)


def warn(entity: int, text: Message | str) -> None:
    """For this tick only."""
    if (hud := _hud_of(entity)) and len(hud.warnings) < MOST_MESSAGES:
        hud.warnings += (_as_message(text),)


def set_objective(entity: int, *texts: Message | str) -> None:
    if hud := _hud_of(entity):
        hud.objective = tuple(map(_as_message, texts[:MOST_MESSAGES]))


class HudClearing(esper.Processor):
    def process(self) -> None:
        for _, hud in esper.get_component(Hud):
            hud.warnings = ()
            hud.gauges = ()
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
