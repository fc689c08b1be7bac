"""Firing the helicopter's gun by touch."""

from functools import lru_cache

import esper

from components.commands import Commands, Hold, Press
from components.heli import Rotorcraft
from components.seats import DragStick, Screen, TouchButton
from systems.commands import give
from systems.heli.gunner import FIRE_AT_WILL
from systems.seats.layout import BUTTON, fire_button, hud_scale


class TouchFiring(esper.Processor):
    def process(self) -> None:
        for _, (commands, screen, drag) in esper.get_components(Commands, Screen, DragStick):
            if "fire" in screen.touched_actions:
                give(commands, Press("fire"))
            # A finger that is steering cannot also press the button, so the gun then fires for it.
            steering = drag.finger is not None and drag.dragged
            if steering != (FIRE_AT_WILL in commands.held):
                give(commands, Hold(FIRE_AT_WILL, steering))


class FireButtonLayout(esper.Processor):
    """The button says why nothing happens, when it is pressed with nothing to shoot at."""

    def __init__(self, needs_target: bool) -> None:
        self.needs_target = needs_target

    def process(self) -> None:
        for _, (screen, craft, commands) in esper.get_components(Screen, Rotorcraft, Commands):
            firing = "fire" in screen.glow or "fire" in commands.held
            in_vain = self.needs_target and craft.target is None and firing
            screen.buttons += (_button(screen.aspect, hud_scale(screen.aspect, screen.ui_scale), in_vain),)


@lru_cache(maxsize=4)
def _button(aspect: float, scale: float, in_vain: bool) -> TouchButton:
    """Only its lowest part is drawn, which lies below the ground that is fought over."""
    button = fire_button(aspect, scale)
    height = BUTTON * scale
    face = button.rect._replace(top=button.rect.top + button.rect.height - height, height=height)
    return button._replace(label="None in range" if in_vain else button.label, face=face)
