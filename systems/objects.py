"""Putting things into the world, and asking where its ground is."""

from collections.abc import Iterable

import esper

from components.motion import Clock, Spawn
from components.objects import OBJECT, RecentObjects, Recorded
from components.pilots import Actor
from components.space import TICKS_PER_SECOND, Vector
from components.terrain import HeightField
from systems import effects
from systems.pilots import add_actor
from systems.resources import add_resource, optional_resource, resource

#: At once, and also within `_RECENT_SECONDS`. Together they keep a clip of a replay within its limit.
MOST_OBJECTS = 250
_RECENT_SECONDS = 3
_PUBLIC_EFFECTS = ("explosion", "splash", "spark", "flash")


def add_object(position: Vector | Iterable[float], *components: object) -> int:
    """A new entity with a `Pose`, a `Velocity` and these components. Replays show it."""
    if any(isinstance(component, type) for component in components):
        raise TypeError("add_object takes components, such as Balloon(), and not their classes")
    _count_one_more()
    sort = type(components[0]).__name__ if components else ""
    return add_actor(OBJECT, Spawn(Vector(*position), 0, 0), Recorded(), *components, sort=sort)


def _count_one_more() -> None:
    if optional_resource(RecentObjects) is None:
        add_resource(RecentObjects())
    recent = resource(RecentObjects).ticks
    now = resource(Clock).ticks
    while recent and recent[0] < now - _RECENT_SECONDS * TICKS_PER_SECOND:
        recent.popleft()
    actors = esper.get_component(Actor)
    present = sum(actor.role == OBJECT and esper.entity_exists(entity) for entity, actor in actors)
    if max(present, len(recent)) >= MOST_OBJECTS:
        raise ValueError(f"the limit is {MOST_OBJECTS} objects at once, or new in {_RECENT_SECONDS} seconds")
    recent.append(now)


def add_effect(kind: str, position: Vector | Iterable[float], size: float = 1) -> None:
    """For mods. It refuses the same calls whether or not anybody watches the round."""
    if kind not in _PUBLIC_EFFECTS:
        raise ValueError(f"unknown effect {kind!r}; choose from: {', '.join(_PUBLIC_EFFECTS)}")
    effects.add_effect(kind, Vector(*position), float(size))


def ground_at(x: float, z: float) -> float:
    """The height of the land or the water there."""
    return resource(HeightField).surface_at(x, z)
