"""A mission's buildings, emplacements and boats stop the helicopter."""

from functools import cache

from components.missions import Mission
from components.obstacles import Solid
from game.features.solid.outlines import OUTLINES
from game.modes.heli.missions import heli_tuning
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from game.world.machines.units import unit_model
from systems.heli.bumps import Bumps, SolidUnits
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots
from systems.resources import resource


@cache
def _solids() -> dict[str, Solid]:
    """People and vehicles are left out: they go round a helicopter that stands in their way."""
    return {
        kind: Solid(kind, unit_model(kind).moved(y=-unit.height / 2).corners)
        for kind, unit in heli_tuning().units.items()
        if not unit.seats and (unit.floats or not unit.speed)
    }


def _build(setup: Setup) -> None:
    tuning = heli_tuning()
    landings = [0, *(unit.x for unit in resource(Mission).units if tuning.units[unit.type].seats)]
    for entity in pilots():
        equip(entity, OUTLINES["helicopter"])
    add_systems(Phase.RULES, SolidUnits(_solids(), landings))
    add_systems(Phase.INTEGRATION, Bumps(tuning.rotor))


STRUCTURES = Feature("structures", needs=("solid",), build=_build).only_if("solid", "on")
