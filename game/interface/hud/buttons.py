"""Draws the touch buttons: at rest, pressed, chosen and locked."""

from collections.abc import Callable

from components.hud import Hud
from components.seats import Rect, Screen, TouchButton
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage

#: Gives the key or button that does the same as a touch button, if there is one to show.
type KeyNames = Callable[[str], str]

#: A button taller than this, in screen heights, does not get larger lettering.
_LARGEST = 0.14
_KEY_FRAMES = 10


class ButtonPad:
    def __init__(self, stage: Stage) -> None:
        self.canvas = Canvas(stage.window, stage.hud)
        self.key_for = stage.key_for
        self.hints = stage.hints
        self._frames = 0
        self._known_keys: list[str] = []

    def show(self, screen: Screen, hud: Hud) -> None:
        lit = {button.action for button in screen.buttons if button.action in screen.glow}
        prompt = self.hints.prompt()
        called = prompt.action if prompt else ""
        # A cockpit's dials would show through the tray's words.
        ground = theme.INK if self.hints.has_tray and self.hints.has_panel else theme.GLASS
        if self.canvas.is_stale(
            screen.buttons, lit, called, ground, self.hints.see_through, hud.locked, self._keys(screen)
        ):
            with self.canvas.redraw():
                for button in screen.buttons:
                    self._draw(button, ground, button.action in lit, hud.locked and button.lockable)
                    if button.action == called:
                        self.canvas.outline(button.rect, button.rect.height * 0.06, theme.ACCENT)

    def _keys(self, screen: Screen) -> list[str]:
        """They change with the bindings and the device, and are too slow to look up in every frame."""
        if self._frames % _KEY_FRAMES == 0:
            self._known_keys = [self.key_for(button.key_of or button.action) for button in screen.buttons]
        self._frames += 1
        return self._known_keys

    def _draw(self, button: TouchButton, ground: theme.Colour, pressed: bool, locked: bool) -> None:
        canvas = self.canvas
        rect = button.face or button.rect
        x, y = rect.centre
        size = min(rect.height, _LARGEST)
        if pressed:  # It shrinks as well, so that colour is not the only sign.
            rect = Rect(
                rect.left + size * 0.05,
                rect.top + size * 0.05,
                rect.width - size * 0.1,
                rect.height - size * 0.1,
            )
        ink = theme.INK if pressed else theme.FADED if locked else theme.TEXT
        fill = theme.ACCENT if pressed else ground
        if button.action in self.hints.see_through:
            canvas.outline(rect, size * 0.04, fill)
            return
        canvas.panel(rect, fill)
        if button.highlighted:
            canvas.panel(Rect(x - size * 0.4, y + size * 0.3, size * 0.8, size * 0.06), theme.ACCENT)
        if button.action == "pause":
            for side in (-0.16, 0.06):
                canvas.panel(
                    Rect(x + side * size, y - size * 0.18, size * 0.1, size * 0.36), ink, size * 0.02
                )
        elif button.caption:
            self._draw_captioned(button, ink, ink if pressed else theme.ACCENT, locked)
        else:
            canvas.text(button.label, x, y, size * 0.28, ink, "centre", rect.width - size * 0.2)
            if locked:
                icons.padlock(canvas, rect.left + size * 0.2, rect.top + size * 0.2, size * 0.07, ink)
            elif key := self.key_for(button.key_of or button.action):
                canvas.text(key, rect.left + size * 0.13, rect.top + size * 0.18, size * 0.2, theme.ACCENT)

    def _draw_captioned(
        self, button: TouchButton, ink: theme.Colour, soft: theme.Colour, locked: bool
    ) -> None:
        """The letter, with an arrow or a padlock beside it; and under it the caption, a word to a line."""
        canvas = self.canvas
        x, y = button.rect.centre
        size = button.rect.height
        has_sign = locked or button.arrow is not None
        canvas.text(button.label, x - size * 0.13 * has_sign, y - size * 0.25, size * 0.38, ink, "centre")
        if locked:
            icons.padlock(canvas, x + size * 0.17, y - size * 0.23, size * 0.09, ink)
        elif button.arrow is not None:
            canvas.arrow(x + size * 0.17, y - size * 0.25, size * 0.11, button.arrow, soft)
        words = button.caption.split()
        for number, word in enumerate(words):
            down = 0.2 + 0.235 * (number - (len(words) - 1) / 2)
            canvas.text(word, x, y + size * down, size * 0.245, ink, "centre", size * 0.92)
