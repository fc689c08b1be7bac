"""Draws the touch buttons: at rest, pressed, chosen and locked."""

from collections.abc import Callable

from components.hud import Hud
from components.seats import Rect, Screen, TouchButton
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas

#: Gives the key or button that does the same as a touch button, if there is one to show.
type KeyNames = Callable[[str], str]

#: A button taller than this, in screen heights, does not get larger lettering.
_LARGEST = 0.14
_ARROWS = {"bank_left": -90, "bank_right": 90, "pitch_up": 0, "pitch_down": 180}


class ButtonPad:
    def __init__(self, canvas: Canvas, key_for: KeyNames) -> None:
        self.canvas = canvas
        self.key_for = key_for

    def show(self, screen: Screen, hud: Hud) -> None:
        lit = {button.action for button in screen.buttons if button.action in screen.glow}
        if self.canvas.is_stale(screen.buttons, lit, hud.locked, self.key_for("use")):
            with self.canvas.redraw():
                for button in screen.buttons:
                    self._draw(button, button.action in lit, hud.locked and button.lockable)

    def _draw(self, button: TouchButton, pressed: bool, locked: bool) -> None:
        canvas = self.canvas
        rect = button.rect
        x, y = button.rect.centre
        size = min(button.rect.height, _LARGEST)
        if pressed:  # It shrinks as well, so that colour is not the only sign.
            rect = Rect(
                rect.left + size * 0.05,
                rect.top + size * 0.05,
                rect.width - size * 0.1,
                rect.height - size * 0.1,
            )
        ink = theme.INK if pressed else theme.FADED if locked else theme.TEXT
        canvas.panel(rect, theme.ACCENT if pressed else theme.GLASS)
        if button.highlighted:
            canvas.panel(Rect(x - size * 0.4, y + size * 0.3, size * 0.8, size * 0.06), theme.ACCENT)
        if button.action == "pause":
            for side in (-0.16, 0.06):
                canvas.panel(
                    Rect(x + side * size, y - size * 0.18, size * 0.1, size * 0.36), ink, size * 0.02
                )
        elif button.action in _ARROWS:
            canvas.text(button.label, x, y - size * 0.1, size * 0.42, ink, "centre")
            if locked:
                icons.padlock(canvas, x, y + size * 0.28, size * 0.08, ink)
            else:
                canvas.arrow(
                    x, y + size * 0.27, size * 0.085, _ARROWS[button.action], ink if pressed else theme.ACCENT
                )
        else:
            letters = size * (0.42 if button.action == "restart" else 0.28)
            canvas.text(button.label, x, y, letters, ink, "centre", rect.width - size * 0.2)
            if locked:
                icons.padlock(canvas, rect.left + size * 0.2, rect.top + size * 0.2, size * 0.07, ink)
            elif button.action != "restart" and (key := self.key_for(button.action)):
                canvas.text(key, rect.left + size * 0.13, rect.top + size * 0.18, size * 0.2, theme.ACCENT)
