"""Places the gunner's touch buttons."""

from functools import lru_cache

import esper

from components.flak import Jet
from components.scoring import Score
from components.seats import Rect, Screen, TouchButton
from systems.seats.layout import BUTTON, GAP, MARGIN, corner_button, fire_button, hud_scale


class GunButtonLayout(esper.Processor):
    def process(self) -> None:
        for _, (screen, score) in esper.get_components(Screen, Score):
            sky_empty = not esper.get_component(Jet) and not score.outcome
            screen.buttons += _buttons(screen.aspect, hud_scale(screen.aspect, screen.ui_scale), sky_empty)


@lru_cache(maxsize=4)
def _buttons(aspect: float, scale: float, sky_empty: bool) -> tuple[TouchButton, ...]:
    fire = fire_button(aspect, scale)
    wide = (2 * BUTTON + GAP) * scale
    size = BUTTON * scale
    call = TouchButton("use", "Next jet", Rect(MARGIN * scale, MARGIN * scale, wide, size))
    return (
        fire,
        TouchButton("reload", "Reload", Rect(fire.rect.left, fire.rect.top - size - GAP * scale, wide, size)),
        corner_button("camera", "Zoom", aspect, scale, place=1),
        *([call] if sky_empty else []),
    )
