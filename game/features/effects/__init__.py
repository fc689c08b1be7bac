"""Flashes, smoke and explosions, with their sounds. The rules note them wherever a world has this."""

from components.effects import Effects
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.effects import EffectExpiry
from systems.phases import Phase, add_systems
from systems.resources import add_resource


def _build(setup: Setup) -> None:
    if setup.watched:
        add_resource(Effects())
        add_systems(Phase.INPUT, EffectExpiry())


EFFECTS = Feature("effects", build=_build, view=f"{__name__}.view:VIEW")
