"""One finger, or the mouse, dragged from where it came down. A tap is a button."""

import math

import esper

from components.commands import Commands, Look, Press
from components.seats import DragStick, Screen, Seat, Touch
from components.space import TICK, clamp
from components.tuning.common import DragTuning
from systems.commands import give


class Dragging(esper.Processor):
    """Follows the finger. `DragSteering` or `DragLooking` gives the drag its meaning."""

    def __init__(self, tuning: DragTuning, tap_action: str) -> None:
        self.tuning = tuning
        self.tap_action = tap_action

    def process(self) -> None:
        for _, (stick, seat, screen, commands) in esper.get_components(DragStick, Seat, Screen, Commands):
            stick.ticks += 1
            stick.moved = (0, 0)
            for touch in seat.touches:
                self._follow(stick, touch, screen.aspect, commands)

    def _follow(self, stick: DragStick, touch: Touch, aspect: float, commands: Commands) -> None:
        finger, phase, x, y = touch
        point = (x * aspect, y)
        if phase == "down" and stick.finger in (None, finger):
            stick.finger = finger
            stick.centre = stick.point = point
            stick.ticks = 0
            stick.dragged = False
        if finger != stick.finger:
            return
        stick.dragged |= math.dist(point, stick.centre) > self.tuning.tap_distance
        if stick.dragged and phase != "cancel":
            stick.moved = (
                stick.moved[0] + point[0] - stick.point[0],
                stick.moved[1] + point[1] - stick.point[1],
            )
            stick.point = point
        if phase in ("up", "cancel"):
            if phase == "up" and not stick.dragged and stick.ticks * TICK <= self.tuning.tap_seconds:
                give(commands, Press(self.tap_action))
            stick.finger = None
            stick.right = stick.forward = 0
        elif stick.dragged:
            stick.right = clamp((point[0] - stick.centre[0]) / self.tuning.reach, -1, 1)
            stick.forward = clamp((stick.centre[1] - point[1]) / self.tuning.reach, -1, 1)


class DragSteering(esper.Processor):
    """The drag is a stick, centred where the finger came down."""

    def process(self) -> None:
        for _, (stick, seat) in esper.get_components(DragStick, Seat):
            seat.touch_stick = stick.right, stick.forward


class DragLooking(esper.Processor):
    """The drag turns the view, as a mouse does."""

    def __init__(self, degrees_per_screen: float) -> None:
        self.degrees = degrees_per_screen

    def process(self) -> None:
        for _, (stick, commands) in esper.get_components(DragStick, Commands):
            across, down = stick.moved
            if across or down:
                give(commands, Look(across * self.degrees, -down * self.degrees))
