"""Touch zones: the top third walks forward, the bottom third back, and the middle's halves turn."""

import esper

from components.actions import Actions
from components.walking import TouchZones
from systems.queries import the


def zone_at(x: float, y: float) -> str:
    if y < 1 / 3:
        return "forward"
    if y > 2 / 3:
        return "back"
    return "left" if x < 0.5 else "right"


class ZoneTouches(esper.Processor):
    def process(self) -> None:
        fingers = the(TouchZones).fingers
        for finger, phase, x, y in the(Actions).touches:
            if phase == "down" or (phase == "move" and finger in fingers):
                fingers[finger] = zone_at(x, y)
            else:
                fingers.pop(finger, None)
