"""Turns the press of a maneuver's name into a request for it."""

import esper

from components.aerobatics import Maneuver
from components.commands import Commands
from systems.aerobatics.catalogue import Catalogue
from systems.resources import resource
from systems.respawn import is_respawning


class ManeuverRequests(esper.Processor):
    def process(self) -> None:
        for entity, (commands, maneuver) in esper.get_components(Commands, Maneuver):
            if not commands.pressed or is_respawning(entity):
                continue
            catalogue = resource(Catalogue)
            if wanted := next((name for name in commands.pressed if name in catalogue.systems), None):
                maneuver.requested = wanted
