"""Places the walker's touch buttons."""

import esper

from components.touch import Rect, Screen, TouchButton
from components.walking import Offer
from systems.input.layout import BUTTON, corner_button, hud_scale
from systems.queries import the

_PROMPT_WIDTH = 0.62
_PROMPT_BOTTOM = 0.9


class WalkButtonLayout(esper.Processor):
    def process(self) -> None:
        screen, exhibit = the(Screen), the(Offer).exhibit
        scale = hud_scale(screen.aspect, screen.ui_scale)
        screen.buttons = (corner_button("pause", "II", screen.aspect, scale),)
        if exhibit:
            width, height = _PROMPT_WIDTH * scale, BUTTON * 1.2 * scale
            rect = Rect((screen.aspect - width) / 2, _PROMPT_BOTTOM - height, width, height)
            screen.buttons += (TouchButton("use", exhibit.prompt, rect, highlighted=True),)
