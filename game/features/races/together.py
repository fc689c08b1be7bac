"""What the host decides in a race."""

import esper

from components.motion import Clock
from components.races import Race
from components.replays import Channel
from components.scoring import Score
from components.space import TICKS_PER_SECOND
from game.rounds.replays.values import Count
from systems.resources import resource

#: A ring that the host has not seen after so many ticks must be flown again.
_PATIENCE = 2 * TICKS_PER_SECOND


def _read(entity: int) -> tuple[int, int]:
    """With a number that keeps changing, so that the count is told again and again."""
    return len(esper.component_for_entity(entity, Score).results), resource(Clock).ticks // _PATIENCE


def _write(entity: int, told: tuple[int, int]) -> None:
    score = esper.component_for_entity(entity, Score)
    if score.task_ticks > _PATIENCE:
        del score.results[told[0] :]
        del esper.component_for_entity(entity, Race).splits[told[0] :]


RINGS_PASSED = Channel("rings", Race, _read, _write, tuple[Count, Count])
