"""Models for what comes and goes."""

from collections.abc import Callable
from typing import Any

import esper
from panda3d.core import NodePath

from components.view import Frame, Model


class ModelSupply(esper.Processor):
    """Gives a model to each new entity with some component, and removes it when the entity goes."""

    def __init__(self, component_type: type, make: Callable[[int, Any], Model]) -> None:
        self.component_type, self.make = component_type, make
        self._nodes: dict[int, NodePath] = {}

    def process(self, frame: Frame) -> None:
        found: list[tuple[int, Any]] = esper.get_component(self.component_type)
        for entity, component in found:
            if entity not in self._nodes:
                model = self.make(entity, component)
                esper.add_component(entity, model)
                self._nodes[entity] = model.node
        for entity in [entity for entity in self._nodes if not esper.entity_exists(entity)]:
            self._nodes.pop(entity).remove_node()
