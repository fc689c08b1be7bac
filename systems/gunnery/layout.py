"""Places the gunner's touch buttons."""

import esper

from components.challenge import Score
from components.gunnery import Sortie
from components.touch import Rect, Screen, TouchButton
from systems.input.layout import BUTTON, GAP, MARGIN, corner_button, fire_button, hud_scale
from systems.phases import the


class GunButtonLayout(esper.Processor):
    def process(self) -> None:
        screen = the(Screen)
        scale = hud_scale(screen.aspect, screen.ui_scale)
        fire, wide, size = fire_button(screen.aspect, scale), (2 * BUTTON + GAP) * scale, BUTTON * scale
        screen.buttons = (
            fire,
            TouchButton(
                "reload", "Reload", Rect(fire.rect.left, fire.rect.top - size - GAP * scale, wide, size)
            ),
            corner_button("camera", "Zoom", screen.aspect, scale, place=1),
            corner_button("pause", "II", screen.aspect, scale),
        )
        if not esper.get_component(Sortie) and not the(Score).outcome:
            screen.buttons += (
                TouchButton("use", "Next jet", Rect(MARGIN * scale, MARGIN * scale, wide, size)),
            )
