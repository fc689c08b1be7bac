"""Models for what comes and goes, tracers, and the gun's recoil."""

from collections.abc import Callable, Sequence
from typing import Any

import esper
import numpy as np
from panda3d.core import NodePath

from components.combat import Guns, Shells, Team
from components.hud import Player
from components.space import TICK
from components.view import Frame, Model
from systems.phases import the
from systems.view.puffs import PuffBatch, depths

_TRACER_COLOURS = {Team.OURS: (1, 0.9, 0.42), Team.THEIRS: (0.92, 0.08, 0.1)}
#: Each tracer is a row of puffs, at these shares of a tick's flight behind the shell.
_STREAK = np.linspace(0, 1, 7)
_PAINTS = np.array([_TRACER_COLOURS[team] for team in Team]).T
_FADING = 1 - 0.8 * _STREAK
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
    def __init__(self, draw: PuffBatch, thickness: float = 0.0022) -> None:
        #: A tracer's radius for each metre from the eye, so that a far one never falls between pixels.
        self.draw, self.thickness = draw, thickness

    def process(self, frame: Frame) -> None:
        rows = the(Shells).rows
        if not len(rows):
            self.draw(np.zeros((0, 8)))
            return
        behind = TICK * (_STREAK + (1 - frame.blend))
        streaks = np.empty((8, len(rows), len(_STREAK)))
        streaks[:3] = rows["place"].T[..., None] - rows["motion"].T[..., None] * behind
        streaks[4:7] = _PAINTS[:, rows["team"], None]
        streaks[7] = np.minimum(rows["seconds"] * 3, 1)[:, None] * _FADING
        puffs, eye = streaks.reshape(8, -1), frame.eye.position
        # A new shell's streak reaches back past the muzzle.
        puffs = puffs.compress(depths(frame, puffs[:3]) > 4, axis=1)
        offsets = puffs[:3] - ((eye.x,), (eye.y,), (eye.z,))
        puffs[3] = 0.05 + self.thickness * np.sqrt((offsets * offsets).sum(axis=0))
        self.draw(puffs.T)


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
