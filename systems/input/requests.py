"""Passes the player's maneuver actions to the player's aircraft."""

import esper

from components.actions import Actions
from components.hud import Player, Restart
from components.maneuver import Maneuver
from systems.piloting.catalogue import Catalogue
from systems.queries import the


class ManeuverRequests(esper.Processor):
    def process(self) -> None:
        pressed = the(Actions).pressed
        if not pressed or the(Restart).under_way:
            return
        wanted = next((action for action in pressed if action in the(Catalogue).systems), None)
        if wanted:
            for _, (_, maneuver) in esper.get_components(Player, Maneuver):
                maneuver.requested = wanted
