"""Lets a mode be played over an elevation file. The mode's ground asks `chosen_region` for it."""

from game.rounds.feature import Feature
from game.world.terrain.options import TERRAIN_OPTIONS

TERRAIN_FILES = Feature("terrain", options=TERRAIN_OPTIONS)
