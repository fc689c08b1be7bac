"""Says how to fly the figure that is called, on the device in hand."""

from collections.abc import Callable

import esper

from components.airshow import Airshow
from components.hud import Hud
from components.scoring import Score
from components.view import Prompt
from game.features.aerobatics.prompts import how_to_fly


def figure_prompt(seat: int, key_for: Callable[[str], str]) -> Prompt | None:
    show = esper.component_for_entity(seat, Airshow)
    score = esper.component_for_entity(seat, Score)
    if score.outcome or show.earning is not None:
        return None
    call = show.programme[len(score.results)]
    is_due = any(part.id == "figure_now" for part in esper.component_for_entity(seat, Hud).objective)
    return how_to_fly(seat, call.maneuver, call.title, key_for, is_due)
