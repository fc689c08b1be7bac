"""Reads swipes: one finger asks for a maneuver, two together for a restart."""

import esper

from components.commands import Commands, Press
from components.seats import Gesture, Screen, Seat, Stroke, Touch
from components.space import TICK
from components.tuning.timed_flight import SwipeTuning
from systems.commands import give

_SWIPE_ACTIONS = {"left": "bank_left", "right": "bank_right", "up": "pitch_up", "down": "pitch_down"}


class Swipes(esper.Processor):
    def __init__(self, tuning: SwipeTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for _, (gesture, seat, screen, commands) in esper.get_components(Gesture, Seat, Screen, Commands):
            for touch in seat.touches:
                _follow(gesture, touch, screen.aspect)
                if gesture.strokes and all(stroke.lifted for stroke in gesture.strokes.values()):
                    self._judge(gesture, commands)
                    gesture.strokes = {}
                    gesture.spent = False
            if gesture.strokes:
                self._judge(gesture, commands)
                for stroke in gesture.strokes.values():
                    stroke.ticks += 1

    def _judge(self, gesture: Gesture, commands: Commands) -> None:
        if not gesture.spent and (action := self._meaning(list(gesture.strokes.values()))):
            give(commands, Press(action))
            gesture.spent = True

    def _meaning(self, strokes: list[Stroke]) -> str | None:
        directions = [self._direction(stroke) for stroke in strokes]
        match directions:
            case ["up", "up"] | ["down", "down"]:
                return "restart"
            case [str(direction)]:
                # Two fingers never land at quite the same moment: give the second one time.
                alone = strokes[0].lifted or strokes[0].ticks * TICK >= self.tuning.second_finger_seconds
                return _SWIPE_ACTIONS[direction] if alone else None
        return None

    def _direction(self, stroke: Stroke) -> str | None:
        right = stroke.end[0] - stroke.start[0]
        down = stroke.end[1] - stroke.start[1]
        if max(abs(right), abs(down)) < self.tuning.distance:
            return None
        if abs(right) > abs(down):
            return "right" if right > 0 else "left"
        return "down" if down > 0 else "up"


def _follow(gesture: Gesture, touch: Touch, aspect: float) -> None:
    point = (touch.x * aspect, touch.y)
    if touch.phase == "down":
        gesture.strokes[touch.finger] = Stroke(point, point)
    elif (stroke := gesture.strokes.get(touch.finger)) and not stroke.lifted:
        stroke.lifted = touch.phase != "move"
        if touch.phase == "cancel":
            gesture.spent = True
        else:
            stroke.end = point
