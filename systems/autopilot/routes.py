"""Has the autopilot fly a pilot's aircraft from each start, until the pilot takes over."""

import esper

from components.autopilot import Autopilot, Task, carries_on
from components.commands import Axis, Commands
from components.crashes import Crash
from components.hud import Message
from components.landing_aids import GlideSlopes
from components.races import Race
from components.real_flight import Airframe, Strip
from components.respawn import Spawned
from components.tuning.arcade_flight import ArcadeTuning
from systems.aerobatics.requests import moves_stick
from systems.autopilot.circuit import circuit
from systems.autopilot.cockpit import Cockpit
from systems.autopilot.racing import circle, race, race_arcade
from systems.events import events
from systems.remote import local
from systems.resources import optional_resource, resource
from systems.seats.hud import notify


def _route(entity: int, arcade: ArcadeTuning) -> Task:
    notify(entity, Message("autopilot_has_control"), 4)
    if not esper.has_component(entity, Airframe):
        yield from race_arcade(entity, arcade)
        return
    cockpit = Cockpit(entity)
    if esper.has_component(entity, Race):
        yield from race(cockpit)
    elif optional_resource(GlideSlopes):
        yield from circuit(cockpit, resource(Strip))
        return
    yield from circle(cockpit)


class RouteStart(esper.Processor):
    def __init__(self, arcade: ArcadeTuning) -> None:
        self.arcade = arcade

    def process(self) -> None:
        for crash in events(Crash):
            if autopilot := esper.try_component(crash.entity, Autopilot):
                autopilot.route = None
        for spawned in events(Spawned):
            if autopilot := esper.try_component(spawned.entity, Autopilot):
                autopilot.route = _route(spawned.entity, self.arcade)


class RouteFlying(esper.Processor):
    """A figure that is asked for on the way comes first."""

    def process(self) -> None:
        for entity, (autopilot, commands) in local(esper.get_components(Autopilot, Commands)):
            if autopilot.route is None:
                continue
            if commands.given and moves_stick(commands):
                notify(entity, Message("you_have_control"), 2)
                _let_go(commands)
                autopilot.route = None
            elif not autopilot.figure and not carries_on(autopilot.route):
                autopilot.route = None


def _let_go(commands: Commands) -> None:
    """In arcade flight the autopilot has held the pilot's own stick."""
    moved = {command.name for command in commands.given if isinstance(command, Axis)}
    for name in {"stick_x", "stick_y"} - moved:
        commands.axes[name] = 0
