"""The order of a tick."""

from collections.abc import Iterable
from enum import IntEnum, auto

import esper


class Phase(IntEnum):
    """Phases run top to bottom. Within one, systems run in the order they were added."""

    # From people and from the game's own pilots, to commands.
    INPUT = auto()
    LAYOUT = auto()
    GESTURES = auto()
    PILOTS = auto()
    # From commands to motion. In `STEERING`, what takes no commands reacts to what does.
    REQUESTS = auto()
    MANEUVER_TIMING = auto()
    MANEUVERS = auto()
    CONTROL = auto()
    STEERING = auto()
    INTEGRATION = auto()
    # What comes of it. `RESET` and `SENSING` also run once before the first tick.
    COMBAT = auto()
    RULES = auto()
    BOUNDS = auto()
    RESPAWN = auto()
    RESET = auto()
    SENSING = auto()
    # What is told, scored, seen and kept.
    HUD = auto()
    SCORING = auto()
    CAMERA = auto()
    RECORDING = auto()


def add_systems(phase: Phase, *systems: esper.Processor) -> None:
    for system in systems:
        esper.add_processor(system, priority=-phase)  # esper runs the highest priority first.


def all_systems() -> list[esper.Processor]:
    """In the order that they run in."""
    return list(esper._processors)  # esper has no public list of a world's systems.


def systems_of(phases: Iterable[Phase]) -> list[esper.Processor]:
    """In the order that they run in."""
    priorities = {-phase for phase in phases}
    return [system for system in all_systems() if system.priority in priorities]


def remove_systems(kinds: tuple[type, ...]) -> None:
    esper._processors[:] = [system for system in all_systems() if not isinstance(system, kinds)]


def remove_phases(phases: Iterable[Phase]) -> None:
    for system in systems_of(phases):
        esper._processors.remove(system)  # `remove_processor` finds only one system of each type.
