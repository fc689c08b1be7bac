"""The bounds of a flight over the island, and the intro's circuit."""

import math
from dataclasses import replace

import esper

from components.commands import Axis, Commands
from components.tuning.arcade_flight import ArcadeTuning
from game.features.arcade_flight import ARCADE_FLIGHT
from game.features.bounds import BOUNDS_MESSAGES
from game.features.island import INTRO_RADIUS, sea_of
from game.files.tuning import load_tuning
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.bounds import EdgeWarning, MapEdge, OpenSea
from systems.phases import Phase, add_systems
from systems.pilots import first_start, line_up, pilots


def _add_bounds(setup: Setup) -> None:
    sea = sea_of(setup)
    if setup.options.get("terrain"):
        add_systems(Phase.BOUNDS, MapEdge(), EdgeWarning(sea.restart_distance - sea.warning_distance))
    else:
        add_systems(Phase.BOUNDS, OpenSea(sea))


def _add_circling(setup: Setup) -> None:
    """Whichever aircraft is chosen, it is flown the arcade way, with its stick held over."""
    start = replace(first_start(), yaw=-90)
    line_up(start)
    ARCADE_FLIGHT.install(setup)
    tuning = load_tuning(ArcadeTuning, "arcade_flight")
    stick = -math.degrees(start.speed / INTRO_RADIUS) / tuning.turn_per_roll / tuning.steepest
    esper.component_for_entity(pilots()[0], Commands).incoming.append(Axis("stick_x", stick))


ISLAND_BOUNDS = Feature("island_bounds", build=_add_bounds, messages=BOUNDS_MESSAGES, hud_fields=("warning",))
CIRCLING = Feature("circling", kind="flight", build=_add_circling, view=f"{__package__}.view:INTRO_AIRCRAFT")
