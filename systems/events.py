"""Sending events, and reading them later in the same tick."""

from collections.abc import Sequence

import esper

from components.events import Events
from systems.resources import resource


def send(event: object) -> None:
    resource(Events).by_type.setdefault(type(event), []).append(event)


def events[E](kind: type[E]) -> Sequence[E]:
    """Those sent so far in this tick, oldest first."""
    return resource(Events).by_type.get(kind, ())


class EventExpiry(esper.Processor):
    def process(self) -> None:
        resource(Events).by_type.clear()
