"""Offers the nearest machine's mode, and takes the player up on it."""

import esper

from components.actions import Actions, Outbox
from components.hud import Hud
from components.motion import Pose
from components.touch import Rect, Screen, TouchButton
from components.tuning import WalkTuning
from components.walking import Exhibit, Offer, Walker
from systems.input.layout import BUTTON, corner_button, hud_scale
from systems.phases import the

_PROMPT_WIDTH = 0.62
_PROMPT_BOTTOM = 0.9


class Offers(esper.Processor):
    def __init__(self, tuning: WalkTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        offer = the(Offer)
        if offer.exhibit and "use" in the(Actions).pressed:
            the(Outbox).request = offer.exhibit.mode
        for _, (_, eye, hud) in esper.get_components(Walker, Pose, Hud):
            offer.exhibit, nearest = None, self.tuning.offer_distance
            for _, (exhibit, pose) in esper.get_components(Exhibit, Pose):
                if (distance := (pose.position - eye.position).length()) < nearest:
                    offer.exhibit, nearest = exhibit, distance
            hud.message = offer.exhibit.prompt if offer.exhibit else ""


class WalkButtonLayout(esper.Processor):
    def process(self) -> None:
        screen, exhibit = the(Screen), the(Offer).exhibit
        scale = hud_scale(screen.aspect, screen.ui_scale)
        screen.buttons = (corner_button("pause", "II", screen.aspect, scale),)
        if exhibit:
            width, height = _PROMPT_WIDTH * scale, BUTTON * 1.2 * scale
            rect = Rect((screen.aspect - width) / 2, _PROMPT_BOTTOM - height, width, height)
            screen.buttons += (TouchButton("use", exhibit.prompt, rect, highlighted=True),)
