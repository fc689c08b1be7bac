"""Measures of how intense a pilot's round is, from 0 to 1, for the music to follow. They change nothing."""

from collections.abc import Callable

import esper

from components.combat import Wreck
from components.motion import Pose, Velocity
from components.scoring import Score
from components.space import clamp
from components.terrain import HeightField
from systems.resources import resource

#: Degrees a second of turning that count as the most intense.
_HARD_TURN = 70
#: Flying counts as low under this many metres, and as flying above this many metres a second.
_LOW = 90
_FLYING = 20
#: What an enemy adds from close by.
_EACH_ENEMY = 0.6


def liveliness(pilot: int) -> float:
    """It rises with hard turns, and with flying low."""
    velocity = esper.try_component(pilot, Velocity)
    if velocity is None or velocity.linear.length() < _FLYING:
        return 0
    x, y, z = esper.component_for_entity(pilot, Pose).position
    lowness = 1 - (y - resource(HeightField).surface_at(x, z)) / _LOW
    return clamp(max(velocity.angular.length() / _HARD_TURN, lowness), 0, 1)


def task_progress(pilot: int) -> float:
    """It rises toward the end of a challenge."""
    score = esper.component_for_entity(pilot, Score)
    return min(0.2 + 0.8 * len(score.results) / max(score.total - 1, 1), 1)


def threat[T](
    kind: type[T], reach: float, is_enemy: Callable[[T], bool] = lambda component: True
) -> Callable[[int], float]:
    """It rises with the number and nearness of things of a kind, within `reach` metres."""

    def measure(pilot: int) -> float:
        here = esper.component_for_entity(pilot, Pose).position
        nearness = sum(
            max(1 - ((pose.position - here).length() / reach) ** 2, 0)
            for entity, (component, pose) in esper.get_components(kind, Pose)
            if is_enemy(component) and not esper.has_component(entity, Wreck)
        )
        return min(_EACH_ENEMY * nearness, 1)

    return measure
