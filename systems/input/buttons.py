"""On-screen buttons: which one a touch presses, and which ones show as pressed."""

import esper

from components.actions import Actions, Touch
from components.touch import Screen
from systems.queries import the

GLOW_TICKS = 12


class TouchButtons(esper.Processor):
    """Presses the button under a new finger, and hides that finger from later systems."""

    def process(self) -> None:
        actions = the(Actions)
        if actions.touches:
            screen = the(Screen)
            actions.touches = [touch for touch in actions.touches if not _claim(touch, screen, actions)]


def _claim(touch: Touch, screen: Screen, actions: Actions) -> bool:
    if touch.phase == "move":
        return touch.finger in screen.fingers_on_buttons
    was_on_button = screen.fingers_on_buttons.pop(touch.finger, None) is not None
    if touch.phase != "down":
        return was_on_button
    for button in screen.buttons:
        if button.rect.contains(touch.x * screen.aspect, touch.y):
            screen.fingers_on_buttons[touch.finger] = button.action
            actions.pressed.append(button.action)
            return True
    return False


class ButtonGlow(esper.Processor):
    """Lights a button whichever way its action came: by touch, key, swipe or gamepad."""

    def process(self) -> None:
        screen = the(Screen)
        if screen.glow:
            screen.glow = {action: ticks - 1 for action, ticks in screen.glow.items() if ticks > 1}
        for action in (*the(Actions).pressed, *screen.fingers_on_buttons.values()):
            screen.glow[action] = GLOW_TICKS
