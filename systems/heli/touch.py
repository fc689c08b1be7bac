"""Firing the helicopter's gun by touch."""

import esper

from components.commands import Commands, Hold, Press
from components.seats import DragStick, Screen
from systems.commands import give
from systems.heli.gunner import FIRE_AT_WILL


class TouchFiring(esper.Processor):
    def process(self) -> None:
        for _, (commands, screen, drag) in esper.get_components(Commands, Screen, DragStick):
            if "fire" in screen.fingers_on_buttons.values():
                give(commands, Press("fire"))
            # A finger that is steering cannot also press the button, so the gun then fires for it.
            steering = drag.finger is not None and drag.dragged
            if steering != (FIRE_AT_WILL in commands.held):
                give(commands, Hold(FIRE_AT_WILL, steering))
