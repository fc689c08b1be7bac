"""Looking around a cockpit. The head comes back to the front by itself."""

import math

import esper

from components.aerobatics import Tray
from components.cameras import Camera, Head
from components.commands import Commands, Look
from components.seats import Rect, Screen, Seat, Touch, TouchButton
from components.space import TICK, TICKS_PER_SECOND, clamp
from components.tuning.cameras import HeadTuning
from systems.commands import give
from systems.seats.layout import BUTTON, MARGIN, hud_scale

#: An axis must pass this, as a pad's stick strays sideways while it works the throttle.
_DEAD_ZONE = 0.3
#: A finger that has turned the head by less than this has only tapped.
_TAP_DEGREES = 4


class HeadTurning(esper.Processor):
    def __init__(self, tuning: HeadTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for _, (head, camera, commands) in esper.get_components(Head, Camera, Commands):
            if camera.view == "cockpit":
                self._turn(head, commands)
            else:
                head.right = head.up = 0

    def _turn(self, head: Head, commands: Commands) -> None:
        tuning = self.tuning
        step = tuning.degrees_per_second * TICK
        right = commands.look.right + _pushed(commands.axes["look_x"]) * step
        up = commands.look.up + _pushed(commands.axes["look_y"]) * step
        head.right = clamp(head.right + right, -tuning.furthest_round, tuning.furthest_round)
        head.up = clamp(head.up + up, -tuning.furthest_down, tuning.furthest_up)
        is_looking = right or up or head.finger is not None
        head.idle_ticks = 0 if is_looking else head.idle_ticks + 1
        if head.idle_ticks * TICK > tuning.stay_seconds:
            left = math.hypot(head.right, head.up)
            share = max(1 - 2 * step / left, 0) if left else 0
            head.right *= share
            head.up *= share


def _pushed(axis: float) -> float:
    return math.copysign(clamp((abs(axis) - _DEAD_ZONE) / (1 - _DEAD_ZONE), 0, 1), axis)


class LookTouches(esper.Processor):
    """A drag steers, so a button makes the next one look instead. A drag from that button looks too."""

    def __init__(self, tuning: HeadTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for entity, (head, seat, screen, commands) in esper.get_components(Head, Seat, Screen, Commands):
            camera = esper.component_for_entity(entity, Camera)
            tray = esper.try_component(entity, Tray)
            if camera.view != "cockpit" or camera.shows_crash or (tray and tray.open):
                head.finger = None
                head.offer_ticks = 0
                continue
            head.offer_ticks = max(head.offer_ticks - 1, 0)
            scale = hud_scale(screen.aspect, screen.ui_scale)
            size = BUTTON * scale
            rect = Rect(MARGIN * scale, 1 - (MARGIN + BUTTON) * scale, 1.5 * size, size)
            if any(button.rect.contains(*rect.centre) for button in screen.buttons):
                continue
            seat.touches = [
                touch for touch in seat.touches if not self._claim(touch, head, rect, screen, commands)
            ]
            is_on = head.offer_ticks > 0 or head.finger is not None
            screen.buttons += (TouchButton("look_x", "Drag" if is_on else "Look", rect, highlighted=is_on),)

    def _claim(self, touch: Touch, head: Head, rect: Rect, screen: Screen, commands: Commands) -> bool:
        point = (touch.x * screen.aspect, touch.y)
        if touch.phase == "down" and head.finger is None:
            is_free = not any(button.rect.contains(*point) for button in screen.buttons)
            if rect.contains(*point) or (head.offer_ticks and is_free):
                head.finger = touch.finger
                head.point = point
                head.may_be_tap = not head.offer_ticks
                head.offer_ticks = 0
        if touch.finger != head.finger:
            return False
        degrees = self.tuning.degrees_per_screen
        look = Look((point[0] - head.point[0]) * degrees, (head.point[1] - point[1]) * degrees)
        if touch.phase == "move" and (not head.may_be_tap or math.hypot(*look) > _TAP_DEGREES):
            give(commands, look)
            head.point = point
            head.may_be_tap = False
        elif touch.phase in ("up", "cancel"):
            head.finger = None
            if head.may_be_tap and touch.phase == "up":
                head.offer_ticks = round(self.tuning.offer_seconds * TICKS_PER_SECOND)
        return True
