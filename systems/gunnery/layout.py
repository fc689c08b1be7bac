"""Places the gunner's touch buttons."""

from functools import lru_cache

import esper

from components.challenge import Score
from components.gunnery import Sortie
from components.touch import Rect, Screen, TouchButton
from systems.input.layout import BUTTON, GAP, MARGIN, corner_button, fire_button, hud_scale
from systems.queries import the


class GunButtonLayout(esper.Processor):
    def process(self) -> None:
        screen = the(Screen)
        sky_empty = not esper.get_component(Sortie) and not the(Score).outcome
        screen.buttons = _buttons(screen.aspect, hud_scale(screen.aspect, screen.ui_scale), sky_empty)


@lru_cache(maxsize=4)
def _buttons(aspect: float, scale: float, sky_empty: bool) -> tuple[TouchButton, ...]:
    fire, wide, size = fire_button(aspect, scale), (2 * BUTTON + GAP) * scale, BUTTON * scale
    call = TouchButton("use", "Next jet", Rect(MARGIN * scale, MARGIN * scale, wide, size))
    return (
        fire,
        TouchButton("reload", "Reload", Rect(fire.rect.left, fire.rect.top - size - GAP * scale, wide, size)),
        corner_button("camera", "Zoom", aspect, scale, place=1),
        corner_button("pause", "II", aspect, scale),
        *([call] if sky_empty else []),
    )
