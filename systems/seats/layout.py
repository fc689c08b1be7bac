"""Places touch buttons for the screen's shape. In every tick, each feature adds its own."""

from collections.abc import Callable
from functools import lru_cache

import esper

from components.seats import Rect, Screen, TouchButton

MARGIN = 0.025
GAP = 0.014
BUTTON = 0.105
#: The side of the attitude indicator, and of the map.
DIAL = 0.21
#: The flight HUD's width at size 1, in screen heights. Narrower screens shrink it to fit.
_NARROWEST = 1.2

#: From the screen's aspect and the HUD's scale to some buttons.
type Layout = Callable[[float, float], tuple[TouchButton, ...]]


def hud_scale(aspect: float, ui_scale: float) -> float:
    return min(ui_scale, aspect / _NARROWEST)


def corner_button(action: str, label: str, aspect: float, scale: float, place: int = 0) -> TouchButton:
    """A square button in the top right corner, or `place` buttons to the left of it."""
    left = aspect - (MARGIN + BUTTON + place * (BUTTON + GAP)) * scale
    return TouchButton(action, label, Rect(left, MARGIN * scale, BUTTON * scale, BUTTON * scale))


def fire_button(aspect: float, scale: float) -> TouchButton:
    """Large, and under the right thumb."""
    size = (2 * BUTTON + GAP) * scale
    margin = MARGIN * scale
    return TouchButton(
        "fire", "Fire", Rect(aspect - margin - size, 1 - margin - size, size, size), lockable=True
    )


@lru_cache(maxsize=32)
def _laid_out(layout: Layout, aspect: float, ui_scale: float) -> tuple[TouchButton, ...]:
    return layout(aspect, hud_scale(aspect, ui_scale))


def _pause_button(aspect: float, scale: float) -> tuple[TouchButton, ...]:
    return (corner_button("pause", "II", aspect, scale),)


class ButtonClearing(esper.Processor):
    """Leaves only the pause button, which every screen has."""

    def process(self) -> None:
        for _, screen in esper.get_component(Screen):
            screen.buttons = _laid_out(_pause_button, screen.aspect, screen.ui_scale)


class FixedButtons(esper.Processor):
    """Adds buttons that depend on nothing but the screen."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    def process(self) -> None:
        for _, screen in esper.get_component(Screen):
            screen.buttons += _laid_out(self.layout, screen.aspect, screen.ui_scale)
