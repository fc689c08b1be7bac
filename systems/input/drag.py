"""One finger, or the mouse, as a stick centred where it came down. A tap changes the view."""

import math

import esper

from components.actions import Actions
from components.space import TICK, clamp
from components.touch import DragStick, Screen
from components.tuning import DragTuning
from systems.phases import the


class Dragging(esper.Processor):
    def __init__(self, tuning: DragTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        actions, stick = the(Actions), the(DragStick)
        stick.ticks += 1
        for finger, phase, x, y in actions.touches:
            point = (x * the(Screen).aspect, y)
            if phase == "down" and stick.finger in (None, finger):
                stick.finger, stick.centre, stick.ticks, stick.dragged = finger, point, 0, False
            if finger != stick.finger:
                continue
            stick.dragged |= math.dist(point, stick.centre) > self.tuning.tap_distance
            if phase in ("up", "cancel"):
                if phase == "up" and not stick.dragged and stick.ticks * TICK <= self.tuning.tap_seconds:
                    actions.pressed.append("camera")
                stick.finger, stick.right, stick.forward = None, 0, 0
            elif stick.dragged:
                stick.right = clamp((point[0] - stick.centre[0]) / self.tuning.reach, -1, 1)
                stick.forward = clamp((stick.centre[1] - point[1]) / self.tuning.reach, -1, 1)
