"""The usual kinds of channel: a field of a component, and a marker that comes and goes."""

from collections.abc import Callable
from typing import Any

import esper

from components.replays import Channel


def field_channel(
    name: str, holder: type, field: str, shape: Any, default: Any, step: float | None = None
) -> Channel:
    """With `step`, a number is noted only to the nearest multiple of that."""

    def read(entity: int) -> Any:
        value = getattr(esper.component_for_entity(entity, holder), field)
        return value if step is None else round(round(value / step) * step, 6)

    def write(entity: int, value: Any) -> None:
        setattr(esper.component_for_entity(entity, holder), field, value)

    return Channel(name, holder, read, write, shape, default)


def marker_channel(name: str, holder: type, marker: type, make: Callable[[], object]) -> Channel:
    """Whether an actor that has `holder` also has `marker`."""

    def write(entity: int, present: bool) -> None:
        if present:
            esper.add_component(entity, make())
        else:
            esper.try_remove_component(entity, marker)

    return Channel(name, holder, lambda entity: esper.has_component(entity, marker), write, bool, False)
