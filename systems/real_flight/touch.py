"""Real flight's controls on the screen: a row of buttons, and a throttle lever to slide."""

from functools import lru_cache

import esper

from components.commands import Axis, Commands
from components.real_flight import FLAP_NOTCHES, Airframe, Assist, Controls, TouchLever
from components.seats import Rect, Screen, Seat, Touch, TouchButton
from components.smoke import Smoke
from components.space import clamp
from systems.commands import give
from systems.seats.layout import BUTTON, DIAL, GAP, MARGIN, hud_scale

#: In screen heights at size 1.
ROW_BUTTON = 0.16
#: From each end of the lever to the end of its knob's travel.
_LEVER_END = 0.045


class CockpitButtons(esper.Processor):
    def process(self) -> None:
        for entity, (screen, controls, assist) in esper.get_components(Screen, Controls, Assist):
            scale = hud_scale(screen.aspect, screen.ui_scale)
            wing = esper.component_for_entity(entity, Airframe).wing
            notch = controls.flap_notch if wing.has_flaps else None
            smoke = esper.try_component(entity, Smoke)
            switches = (controls.braking, assist.on, smoke.on if smoke else None)
            screen.buttons += _buttons(scale, notch, not wing.flap_lift, *switches)


class LeverLayout(esper.Processor):
    def process(self) -> None:
        for _, (screen, lever) in esper.get_components(Screen, TouchLever):
            lever.rect, lever.travel = _lever(screen.aspect, hud_scale(screen.aspect, screen.ui_scale))


@lru_cache(maxsize=4)
def _lever(aspect: float, scale: float) -> tuple[Rect, tuple[float, float]]:
    bottom = 1 - (MARGIN + DIAL + GAP) * scale
    top = max((MARGIN + BUTTON + GAP) * scale, bottom - 2 * DIAL * scale)
    rect = Rect(aspect - (MARGIN + BUTTON) * scale, top, BUTTON * scale, bottom - top)
    return rect, (top + _LEVER_END * scale, bottom - _LEVER_END * scale)


@lru_cache(maxsize=4)
def _buttons(
    scale: float, notch: int | None, are_airbrakes: bool, braking: bool, assist: bool, smoke: bool | None
) -> tuple[TouchButton, ...]:
    """`notch` is None with no flaps, and `smoke` with no smoke."""

    def cell(place: int) -> Rect:
        left = MARGIN + place * (ROW_BUTTON + GAP)
        return Rect(left * scale, MARGIN * scale, ROW_BUTTON * scale, BUTTON * scale)

    flaps = "No flaps" if notch is None else f"Flaps {FLAP_NOTCHES[notch]}°"
    if notch is not None and are_airbrakes:
        flaps = f"Airbrake {notch}"
    buttons = (
        TouchButton(
            "flaps", flaps, cell(0), highlighted=bool(notch), key_of="" if notch is None else "flaps_down"
        ),
        # It latches, which leaves the one finger free to steer.
        TouchButton("park", "Brakes", cell(1), highlighted=braking),
        TouchButton("assist", "Assist", cell(2), highlighted=assist),
    )
    if smoke is None:
        return buttons
    if notch is None:
        return (TouchButton("smoke", "Smoke", cell(0), highlighted=smoke), *buttons[1:])
    beside_tray = cell(0)._replace(
        left=(MARGIN + 2 * (BUTTON + GAP)) * scale, top=(MARGIN + BUTTON + GAP) * scale
    )
    return (*buttons, TouchButton("smoke", "Smoke", beside_tray, highlighted=smoke))


class LeverSliding(esper.Processor):
    """Puts the throttle under a finger that came down on it, and hides that finger from later systems."""

    def process(self) -> None:
        for _, (seat, lever, screen, commands) in esper.get_components(Seat, TouchLever, Screen, Commands):
            if seat.touches:
                seat.touches = [touch for touch in seat.touches if not _claim(touch, lever, screen, commands)]


def _claim(touch: Touch, lever: TouchLever, screen: Screen, commands: Commands) -> bool:
    if touch.phase == "down" and lever.finger in (None, touch.finger):
        lever.finger = touch.finger if lever.rect.contains(touch.x * screen.aspect, touch.y) else None
    if touch.finger != lever.finger:
        return False
    if touch.phase in ("up", "cancel"):
        lever.finger = None
    else:
        full, closed = lever.travel
        give(commands, Axis("throttle", clamp((closed - touch.y) / (closed - full), 0, 1)))
    return True
