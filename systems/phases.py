"""The order of a tick."""

from collections.abc import Iterable
from enum import IntEnum

import esper


class Phase(IntEnum):
    """Phases run top to bottom. Within one, systems run in the order they were added."""

    INPUT = 1
    MANEUVER_TIMING = 2
    MANEUVERS = 3
    CONTROL = 4
    INTEGRATION = 5
    RULES = 6
    BOUNDS_AND_RESTART = 7
    HUD_STATE = 8
    CAMERA = 9
    RECORDING = 10


type Schedule = dict[Phase, Iterable[esper.Processor]]


def add_systems(schedule: Schedule) -> None:
    for phase, systems in schedule.items():
        for system in systems:
            esper.add_processor(system, priority=-phase)  # esper runs the highest priority first.


def systems_of(*phases: Phase) -> list[esper.Processor]:
    """In the order that they run in."""
    # esper has no public list of a world's systems.
    return [system for system in esper._processors if -system.priority in phases]
