"""The edge of the map, and warnings of it and of the ground."""

from components.tuning.warnings import WarningTuning
from components.warnings import Hazards
from game.files.tuning import load_tuning
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.bounds import MapEdge
from systems.phases import Phase, add_systems
from systems.pilots import equip, seats
from systems.warnings import Warnings

BOUNDS_MESSAGES = {
    "out_of_bounds": "Out of bounds",
    "edge_ahead": "Edge of the map: turn back",
    "ground_ahead": "Terrain: pull up",
    "far_out": "Far out to sea: turn back",
    "too_high": "Too high: descend",
}


def _build(setup: Setup) -> None:
    for entity in seats():
        equip(entity, Hazards())
    add_systems(Phase.BOUNDS, MapEdge())
    add_systems(Phase.HUD, Warnings(load_tuning(WarningTuning, "warnings")))


BOUNDS = Feature("bounds", build=_build, messages=BOUNDS_MESSAGES, hud_fields=("warning",))
