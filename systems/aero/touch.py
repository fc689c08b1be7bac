"""Real flight's controls on the screen: a row of buttons, and a throttle lever to slide."""

from functools import lru_cache

import esper

from components.actions import Actions, Touch
from components.aero import FLAP_NOTCHES, Airframe, Assist, Controls, TouchLever
from components.space import clamp
from components.touch import Rect, Screen, TouchButton
from systems.input.layout import BUTTON, DIAL, GAP, MARGIN, corner_button, hud_scale
from systems.queries import the

#: In screen heights at size 1.
ROW_BUTTON = 0.16
#: From each end of the lever to the end of its knob's travel.
_LEVER_END = 0.045


class CockpitLayout(esper.Processor):
    def process(self) -> None:
        screen, controls, lever = the(Screen), the(Controls), the(TouchLever)
        scale = hud_scale(screen.aspect, screen.ui_scale)
        notch = controls.flap_notch if the(Airframe).wing.has_flaps else None
        screen.buttons = _buttons(screen.aspect, scale, notch, controls.braking, the(Assist).on)
        top, bottom = (MARGIN + BUTTON + GAP) * scale, 1 - (MARGIN + DIAL + GAP) * scale
        top = max(top, bottom - 2 * DIAL * scale)
        lever.rect = Rect(screen.aspect - (MARGIN + BUTTON) * scale, top, BUTTON * scale, bottom - top)
        lever.travel = top + _LEVER_END * scale, bottom - _LEVER_END * scale


@lru_cache(maxsize=4)
def _buttons(
    aspect: float, scale: float, notch: int | None, braking: bool, assist: bool
) -> tuple[TouchButton, ...]:
    def cell(place: int) -> Rect:
        left = MARGIN + place * (ROW_BUTTON + GAP)
        return Rect(left * scale, MARGIN * scale, ROW_BUTTON * scale, BUTTON * scale)

    flaps = "No flaps" if notch is None else f"Flaps {FLAP_NOTCHES[notch]}°"
    return (
        TouchButton("flaps", flaps, cell(0), highlighted=bool(notch)),
        # It latches, which leaves the one finger free to steer.
        TouchButton("park", "Brakes", cell(1), highlighted=braking),
        TouchButton("assist", "Assist", cell(2), highlighted=assist),
        corner_button("camera", "View", aspect, scale, place=1),
        corner_button("pause", "II", aspect, scale),
    )


class LeverSliding(esper.Processor):
    """Puts the throttle under a finger that came down on it, and hides that finger from later systems."""

    def process(self) -> None:
        actions = the(Actions)
        if actions.touches:
            lever = the(TouchLever)
            actions.touches = [touch for touch in actions.touches if not _claim(touch, lever, actions)]


def _claim(touch: Touch, lever: TouchLever, actions: Actions) -> bool:
    if touch.phase == "down" and lever.finger in (None, touch.finger):
        lever.finger = touch.finger if lever.rect.contains(touch.x * the(Screen).aspect, touch.y) else None
    if touch.finger != lever.finger:
        return False
    if touch.phase in ("up", "cancel"):
        lever.finger = None
    else:
        full, closed = lever.travel
        actions.axes["throttle"] = clamp((closed - touch.y) / (closed - full), 0, 1)
    return True
