"""The cockpit set's eye is in the middle of the aircraft, which is therefore left out of that view."""

import esper

from components.view import Model
from game.rendering.stage import Stage, View


def _hide_own_aircraft(stage: Stage) -> None:
    esper.component_for_entity(stage.seat, Model).hidden_in = ("cockpit",)


COCKPIT = View(world=_hide_own_aircraft)
