"""Models for what comes and goes, tracers, and the gun's recoil."""

import struct
from collections.abc import Callable, Sequence
from typing import Any

import esper
from panda3d.core import NodePath

from components.combat import Guns, Shells
from components.hud import Player
from components.view import Frame, Model, PuffBatch
from systems.phases import the

#: What the shader is told of a shell: its place, motion, team and seconds.
_TRACER = struct.Struct("8f")
_KICK = 0.16
_RETURN_SECONDS = 0.05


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


class Tracers(esper.Processor):
    def __init__(self, draw: PuffBatch) -> None:
        self.draw = draw

    def process(self, frame: Frame) -> None:
        shells, pack = the(Shells).flying, _TRACER.pack
        self.draw(
            b"".join([pack(*shell.place, *shell.motion, shell.team, shell.seconds) for shell in shells])
        )


class Recoil(esper.Processor):
    def __init__(self, barrels: Sequence[NodePath]) -> None:
        self.barrels = barrels
        self._fired = 0

    def process(self, frame: Frame) -> None:
        for barrel in self.barrels:
            barrel.set_z(barrel.get_z() * max(1 - frame.step / _RETURN_SECONDS, 0))
        for _, (_, guns) in esper.get_components(Player, Guns):
            if (fired := guns.mounted[0].fired) != self._fired:
                self._fired = fired
                self.barrels[(fired - 1) % len(self.barrels)].set_z(_KICK)
