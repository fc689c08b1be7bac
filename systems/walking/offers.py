"""Offers the nearest machine's mode, and takes a walker up on it."""

import esper

from components.commands import Commands
from components.events import ModeRequested
from components.hud import Hud, Message
from components.motion import Pose
from components.seats import Rect, Screen, TouchButton
from components.tuning.walking import WalkTuning
from components.walking import Exhibit, Offer
from systems.events import send
from systems.seats.layout import BUTTON, hud_scale

_PROMPT_WIDTH = 0.62
_PROMPT_BOTTOM = 0.9


class Offers(esper.Processor):
    def __init__(self, tuning: WalkTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for entity, (offer, commands, eye) in esper.get_components(Offer, Commands, Pose):
            if offer.exhibit and "use" in commands.pressed:
                send(ModeRequested(entity, offer.exhibit.mode, offer.exhibit.options))
            offer.exhibit = None
            nearest = self.tuning.offer_distance
            for _, (exhibit, pose) in esper.get_components(Exhibit, Pose):
                distance = (pose.position - eye.position).length()
                if distance < nearest:
                    offer.exhibit = exhibit
                    nearest = distance


class OfferButton(esper.Processor):
    def process(self) -> None:
        for _, (offer, screen) in esper.get_components(Offer, Screen):
            if offer.exhibit:
                scale = hud_scale(screen.aspect, screen.ui_scale)
                width = _PROMPT_WIDTH * scale
                height = BUTTON * 1.2 * scale
                rect = Rect((screen.aspect - width) / 2, _PROMPT_BOTTOM - height, width, height)
                screen.buttons += (TouchButton("use", offer.exhibit.prompt, rect, highlighted=True),)


class OfferMessages(esper.Processor):
    def process(self) -> None:
        for _, (offer, hud) in esper.get_components(Offer, Hud):
            if offer.exhibit:
                hud.message = Message("offer", prompt=offer.exhibit.prompt)
