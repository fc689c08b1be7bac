"""The attitude indicator, the figures and the map, along the bottom of an aircraft's screen."""

from game.rounds.feature import Feature

INSTRUMENTS = Feature("instruments", needs=("ground",), view=f"{__name__}.view:VIEW")
