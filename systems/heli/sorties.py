"""Keeps the figures for which a mission gives stars."""

import esper

from components.combat import Health
from components.heli import Sortie
from components.scoring import Score


class SortieKeeping(esper.Processor):
    """They stand still once the mission is decided."""

    def process(self) -> None:
        for _, (sortie, score, health) in esper.get_components(Sortie, Score, Health):
            if not score.outcome:
                sortie.ticks += 1
                sortie.lowest_armour = min(sortie.lowest_armour, health.share)
