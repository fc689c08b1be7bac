"""Models for what comes and goes."""

from collections.abc import Callable
from typing import Any

import esper
from panda3d.core import NodePath

from components.view import Frame, Model


class ModelSpawner(esper.Processor):
    """Gives a model to each new entity with some component, and destroys it when the entity goes."""

    def __init__(
        self, kind: type, make: Callable[[int, Any], NodePath], destroy: Callable[[NodePath], None]
    ) -> None:
        self.kind = kind
        self.make = make
        self.destroy = destroy
        self._nodes: dict[int, NodePath] = {}

    def process(self, frame: Frame) -> None:
        found: list[tuple[int, Any]] = esper.get_component(self.kind)
        for entity, component in found:
            if entity not in self._nodes:
                self._nodes[entity] = self.make(entity, component)
                esper.add_component(entity, Model(self._nodes[entity]))
        # Not `entity_exists`: esper's queries still find a deleted entity until the next tick.
        present = {entity for entity, _ in esper.get_component(Model)} if self._nodes else ()
        for entity in [entity for entity in self._nodes if entity not in present]:
            self.destroy(self._nodes.pop(entity))
