"""On-screen buttons: which one a touch presses, and which ones show as pressed."""

import esper

from components.commands import Axis, Command, Commands, Hold, Press
from components.seats import Screen, Seat, Touch
from systems.commands import give

GLOW_TICKS = 12


class TouchButtons(esper.Processor):
    """Presses the button under a new finger, and hides that finger from later systems."""

    def process(self) -> None:
        for _, (seat, screen, commands) in esper.get_components(Seat, Screen, Commands):
            if seat.touches:
                seat.touches = [touch for touch in seat.touches if not _claim(touch, screen, commands)]


def _claim(touch: Touch, screen: Screen, commands: Commands) -> bool:
    if touch.phase == "move":
        return touch.finger in screen.fingers_on_buttons
    lifted = screen.fingers_on_buttons.pop(touch.finger, None)
    if lifted and lifted.holds:
        give(commands, _held(lifted.action, False))
    if touch.phase != "down":
        return lifted is not None
    for button in screen.buttons:
        if button.rect.contains(touch.x * screen.aspect, touch.y):
            screen.fingers_on_buttons[touch.finger] = button
            give(commands, _held(button.action, True) if button.holds else Press(button.action))
            return True
    return False


def _held(action: str, down: bool) -> Command:
    """An action such as `lean+` is one half of an axis."""
    way = {"+": 1, "-": -1}.get(action[-1])
    return Axis(action[:-1], way * down) if way else Hold(action, down)


class ButtonGlow(esper.Processor):
    """Lights a button whichever way its command came: by touch, key, swipe or gamepad."""

    def process(self) -> None:
        for _, (screen, commands) in esper.get_components(Screen, Commands):
            if screen.glow:
                screen.glow = {action: ticks - 1 for action, ticks in screen.glow.items() if ticks > 1}
            for action in (*commands.pressed, *screen.touched_actions):
                screen.glow[action] = GLOW_TICKS
