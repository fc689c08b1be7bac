"""Offers the nearest machine's mode, and takes the player up on it."""

import esper

from components.actions import Actions, Outbox
from components.hud import Hud
from components.motion import Pose
from components.tuning.airfield import WalkTuning
from components.walking import Exhibit, Offer, Walker
from systems.queries import the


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
