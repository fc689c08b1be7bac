"""Gives the caller, and the autopilot or the help, their turn in each tick."""

from functools import lru_cache

import esper

from components.commands import Commands
from components.contest import Contestant, Programme, Ribbon
from components.crashes import Crashed
from components.hud import Hud, Message
from components.judging import AerobaticBox
from components.motion import Pose
from components.seats import Rect, Screen, TouchButton
from components.smoke import Smoke
from components.space import Vector
from systems.judging.judge import BUFFER
from systems.real_flight.stall import STALL_WARNINGS
from systems.remote import local
from systems.resources import resource
from systems.seats.layout import BUTTON, GAP, MARGIN, hud_scale


class Calling(esper.Processor):
    def process(self) -> None:
        for entity, contestant in esper.get_component(Contestant):
            is_silent = contestant.put_back_ticks or esper.has_component(entity, Crashed)
            contestant.cue = next(contestant.calls, None) if contestant.calls and not is_silent else None


class HandsOn(esper.Processor):
    def process(self) -> None:
        for entity, contestant in local(esper.get_component(Contestant)):
            if contestant.hands and not esper.has_component(entity, Crashed):
                next(contestant.hands)


class ContestMessages(esper.Processor):
    def process(self) -> None:
        programme = resource(Programme)
        for entity, (contestant, hud, pose) in esper.get_components(Contestant, Hud, Pose):
            hud.objective = (_objective(contestant, programme),)
            if contestant.hands and not esper.has_component(entity, Crashed):
                hud.warnings = tuple(each for each in hud.warnings if each not in STALL_WARNINGS)
            if contestant.due < len(programme.plans) and not hud.warnings:
                hud.warnings = _warnings(pose.position, programme.box, contestant.has_begun)


def _objective(contestant: Contestant, programme: Programme) -> Message:
    total = len(programme.plans)
    if contestant.due == total:
        return Message("sequence_flown", percent=programme.percent_of(contestant.marks))
    name = programme.plans[contestant.due].figure.name
    if programme.practised is not None:
        return Message("figure_practised", name=name)
    return Message("figure_due", number=contestant.due + 1, total=total, name=name)


def _warnings(place: Vector, box: AerobaticBox, in_figure: bool) -> tuple[Message, ...]:
    if place.y < box.floor:
        return (Message("under_floor"),)
    return (Message("outside_box"),) if in_figure and box.outside_by(place) > BUFFER else ()


class ContestButtons(esper.Processor):
    def process(self) -> None:
        for _, (screen, smoke, ribbon) in esper.get_components(Screen, Smoke, Ribbon):
            screen.buttons += _buttons(hud_scale(screen.aspect, screen.ui_scale), smoke.on, ribbon.on)


@lru_cache(maxsize=4)
def _buttons(scale: float, smoke: bool, ribbon: bool) -> tuple[TouchButton, ...]:
    first = Rect(MARGIN * scale, MARGIN * scale, BUTTON * scale, BUTTON * scale)
    second = first._replace(left=(MARGIN + BUTTON + GAP) * scale)
    return (
        TouchButton("smoke", "Smoke", first, highlighted=smoke),
        TouchButton("ribbon", "Ribbon", second, highlighted=ribbon),
    )


class RibbonSwitch(esper.Processor):
    def process(self) -> None:
        for _, (ribbon, commands) in esper.get_components(Ribbon, Commands):
            ribbon.on ^= commands.pressed.count("ribbon") % 2 == 1
