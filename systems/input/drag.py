"""One finger, or the mouse, as a stick centred where it came down. A tap is a button."""

import math

import esper

from components.actions import Actions
from components.space import TICK, clamp
from components.touch import DragStick, Screen
from components.tuning.common import DragTuning
from systems.queries import the


class Dragging(esper.Processor):
    def __init__(self, tuning: DragTuning, tap_action: str) -> None:
        self.tuning, self.tap_action = tuning, tap_action

    def process(self) -> None:
        actions, stick = the(Actions), the(DragStick)
        stick.ticks, stick.moved = stick.ticks + 1, (0, 0)
        for finger, phase, x, y in actions.touches:
            point = (x * the(Screen).aspect, y)
            if phase == "down" and stick.finger in (None, finger):
                stick.finger, stick.centre, stick.ticks, stick.dragged = finger, point, 0, False
                stick.point = point
            if finger != stick.finger:
                continue
            stick.dragged |= math.dist(point, stick.centre) > self.tuning.tap_distance
            if stick.dragged and phase != "cancel":
                stick.moved = (
                    stick.moved[0] + point[0] - stick.point[0],
                    stick.moved[1] + point[1] - stick.point[1],
                )
                stick.point = point
            if phase in ("up", "cancel"):
                if phase == "up" and not stick.dragged and stick.ticks * TICK <= self.tuning.tap_seconds:
                    actions.pressed.append(self.tap_action)
                stick.finger, stick.right, stick.forward = None, 0, 0
            elif stick.dragged:
                stick.right = clamp((point[0] - stick.centre[0]) / self.tuning.reach, -1, 1)
                stick.forward = clamp((stick.centre[1] - point[1]) / self.tuning.reach, -1, 1)
