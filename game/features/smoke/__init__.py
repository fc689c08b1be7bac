"""Display smoke, behind every aircraft that is there when it is built."""

import esper

from components.pilots import Actor
from components.smoke import Smoke
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.phases import Phase, add_systems
from systems.smoke import SmokeRecall, SmokeTrails


def _build(setup: Setup) -> None:
    if setup.watched:
        for entity, _ in esper.get_component(Actor):
            esper.add_component(entity, Smoke())
        add_systems(Phase.HUD, SmokeTrails())


SMOKE = Feature(
    "smoke", build=_build, playback=lambda: (SmokeRecall(), SmokeTrails()), view=f"{__name__}.view:VIEW"
)
