"""One finger: a drag moves the ring, a tap points it, and the guns fire when they are on."""

import math
from functools import lru_cache

import esper

from components.aerobatics import Tray
from components.combat import Guns, Hull
from components.commands import Commands, Look, Press
from components.dogfight import Finger, Leader
from components.motion import Pose
from components.seats import DragStick, Rect, Screen, Seat, TouchButton
from components.space import FORWARD, degrees_between
from systems.commands import give
from systems.dogfight.gunnery import lead_on, range_of
from systems.dogfight.requests import wingmen_of
from systems.dogfight.steering import living_target
from systems.seats.layout import BUTTON, GAP, MARGIN, fire_button, hud_scale

#: What `Dragging` presses for a tap.
TAP = "point"
#: The guns fire within so many degrees of the target's outline.
_SPARE_DEGREES = 0.8
_WIDTH = 0.16


class FingerSteering(esper.Processor):
    """It comes after `Dragging`. The ring goes the way that the finger does, however the pitch is set."""

    def process(self) -> None:
        for entity, (finger, stick, seat, commands) in esper.get_components(
            Finger, DragStick, Seat, Commands
        ):
            has_mouse = any(isinstance(command, Look) for command in commands.given)
            if has_mouse or any(seat.device_stick.values()):
                finger.in_use = False
            finger.in_use |= stick.finger is not None
            forward = stick.forward if seat.pitch_inverted else -stick.forward
            seat.touch_stick = stick.right, forward
            if TAP in commands.pressed:
                finger.in_use = True
                give(commands, _look_to(stick.point, esper.component_for_entity(entity, Screen)))
            if finger.in_use and is_on_target(entity):
                give(commands, Press("fire"))


def _look_to(point: tuple[float, float], screen: Screen) -> Look:
    """The ring is in the middle of the screen."""
    distance = 0.5 / math.tan(math.radians(screen.field_of_view / 2)) * min(screen.aspect * 3 / 4, 1)
    right = point[0] - screen.aspect / 2
    up = math.atan2(0.5 - point[1], math.hypot(distance, right))
    return Look(round(math.degrees(math.atan2(right, distance)), 2), round(math.degrees(up), 2))


def is_on_target(entity: int) -> bool:
    target = living_target(entity)
    aim = lead_on(entity, target) if target else None
    if aim is None or aim.length() > range_of(esper.component_for_entity(entity, Guns).mounted[0].weapon):
        return False
    size = math.degrees(0.7 * esper.component_for_entity(target, Hull).radius / max(aim.length(), 1))
    nose = esper.component_for_entity(entity, Pose).orientation.xform(FORWARD)
    return degrees_between(nose, aim) < size + _SPARE_DEGREES


class FightButtons(esper.Processor):
    """Along the top; and the trigger, under the right thumb unless the tray is there."""

    def process(self) -> None:
        for entity, (screen, _, tray) in esper.get_components(Screen, Leader, Tray):
            scale = hud_scale(screen.aspect, screen.ui_scale)
            screen.buttons += _buttons(screen.aspect, scale, wingmen_of(entity) > 0, tray.open)


@lru_cache(maxsize=4)
def _buttons(aspect: float, scale: float, has_wingmen: bool, tray_is_open: bool) -> tuple[TouchButton, ...]:
    def in_row(place: int, action: str, label: str) -> TouchButton:
        rect = Rect((MARGIN + place * (_WIDTH + GAP)) * scale, MARGIN * scale, _WIDTH * scale, BUTTON * scale)
        return TouchButton(action, label, rect, holds=action == "watch")

    buttons = [in_row(0, "target", "Target"), in_row(1, "watch", "Watch")]
    if has_wingmen:
        buttons.append(in_row(2, "order", "Orders"))
    if not tray_is_open:
        buttons.append(fire_button(aspect, scale)._replace(holds=True))
    return tuple(buttons)
