"""Asks the game to pause. Without a window, nothing is listening."""

import esper

from components.actions import Actions, Outbox
from systems.queries import the


class PauseRequest(esper.Processor):
    def process(self) -> None:
        if "pause" in the(Actions).pressed:
            the(Outbox).request = "pause"
