"""Touch zones: the top third walks forward, the bottom third back, and the middle's halves turn."""

import esper

from components.seats import Seat
from components.walking import TouchZones


def zone_at(x: float, y: float) -> str:
    if y < 1 / 3:
        return "forward"
    if y > 2 / 3:
        return "back"
    return "left" if x < 0.5 else "right"


class ZoneTouches(esper.Processor):
    def process(self) -> None:
        for _, (zones, seat) in esper.get_components(TouchZones, Seat):
            for finger, phase, x, y in seat.touches:
                if phase == "down" or (phase == "move" and finger in zones.fingers):
                    zones.fingers[finger] = zone_at(x, y)
                else:
                    zones.fingers.pop(finger, None)
            held = zones.fingers.values()
            seat.touch_stick = ("right" in held) - ("left" in held), ("forward" in held) - ("back" in held)
