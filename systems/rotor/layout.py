"""Places the helicopter's touch buttons."""

from functools import lru_cache

import esper

from components.touch import Screen, TouchButton
from systems.input.layout import corner_button, fire_button, hud_scale
from systems.queries import the


class HeliButtonLayout(esper.Processor):
    def process(self) -> None:
        screen = the(Screen)
        screen.buttons = _buttons(screen.aspect, screen.ui_scale)


@lru_cache(maxsize=1)
def _buttons(aspect: float, ui_scale: float) -> tuple[TouchButton, ...]:
    scale = hud_scale(aspect, ui_scale)
    return fire_button(aspect, scale), corner_button("pause", "II", aspect, scale)
