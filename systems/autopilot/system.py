"""Gives the autopilot the controls when there is something for it to fly, and gives them back."""

import esper

from components.aerobatics import Maneuver
from components.autopilot import Autopilot, carries_on
from components.commands import Commands
from components.crashes import Crash
from components.hud import Message
from components.motion import Pose
from components.real_flight import Controls, Wheels
from components.respawn import Spawned
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.requests import moves_stick
from systems.aerobatics.system import ManeuverSystem
from systems.aerobatics.timing import begin_whole, interrupt, release, take_request
from systems.autopilot.cockpit import Cockpit
from systems.autopilot.performing import perform
from systems.events import events
from systems.resources import resource
from systems.seats.hud import notify


class Engaging(esper.Processor):
    """Takes up a request for a maneuver."""

    def process(self) -> None:
        for entity, (autopilot, maneuver) in esper.get_components(Autopilot, Maneuver):
            if not (maneuver.requested or maneuver.following):
                continue
            if maneuver.name is None and maneuver.requested is None:
                maneuver.requested = maneuver.following
                maneuver.following = None
            if system := take_request(maneuver):
                _engage(entity, autopilot, maneuver, resource(Catalogue).use(system.name))


def _engage(entity: int, autopilot: Autopilot, maneuver: Maneuver, system: ManeuverSystem) -> None:
    if esper.component_for_entity(entity, Wheels).on_ground:
        notify(entity, Message("on_the_ground", figure=system.message))
        return
    begin_whole(system, maneuver, esper.component_for_entity(entity, Pose))
    autopilot.figure = perform(Cockpit(entity), system)
    autopilot.pilots_throttle = esper.component_for_entity(entity, Controls).throttle
    autopilot.entered = False
    autopilot.refusal = None


class Autopiloting(esper.Processor):
    def process(self) -> None:
        for entity, (autopilot, commands, controls) in esper.get_components(Autopilot, Commands, Controls):
            if autopilot.figure and commands.given and moves_stick(commands):
                notify(entity, Message("you_have_control"), 2)
                _end_figure(autopilot, controls)
                interrupt(entity)
            elif autopilot.figure and not carries_on(autopilot.figure):
                _end_figure(autopilot, controls)
                release(entity)
            controls.automatic = bool(autopilot.figure or autopilot.route)


def _end_figure(autopilot: Autopilot, controls: Controls) -> None:
    controls.throttle = autopilot.pilots_throttle
    autopilot.figure = None


class Disengaging(esper.Processor):
    """A crash or a respawn ends the figure."""

    def process(self) -> None:
        endings: list[Crash | Spawned] = [*events(Crash), *events(Spawned)]
        for ending in endings:
            if autopilot := esper.try_component(ending.entity, Autopilot):
                autopilot.figure = None
