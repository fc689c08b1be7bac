"""Makes the nodes of each machine's parts, a little in each frame, so that they are ready for a crash."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from panda3d.core import NodePath

from components.view import Frame
from components.wreckage import Fragment
from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.nodes import node_of, translucent
from game.rendering.stage import Stage, View
from game.world.fragments import fragments_of
from game.world.mesh import Mesh, rgba
from systems.view.wreckage import BrokenMachines, WingmenClimbAway, WreckNodes

#: The first frames have work enough.
_IDLE_FRAMES = 30
#: In metres. It is wide, and a crease in the land would cut it off.
_FIRELIGHT_LIFT = 0.7


@cache
def _disc(colour: str, opacity: float) -> Mesh:
    """Of radius 1. It fades toward its rim."""
    angles = np.linspace(0, 2 * np.pi, 11)
    rim = np.stack([np.cos(angles), np.zeros(11), -np.sin(angles)], axis=1)
    corners = np.stack([np.zeros((10, 3)), rim[:-1], rim[1:]], axis=1)
    return Mesh.of(corners, [[rgba(colour, alpha) for alpha in (opacity, 0, 0)]] * 10)


class _Parts:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._cut: dict[str, list[tuple[NodePath, Fragment]]] = {}
        self._cutting: dict[str, Iterator[tuple[Mesh, Fragment]]] = {}
        self._frames = 0
        self._shadow = self._on_ground("shadow", _disc("#0c1014", 0.65), Layer.SHADOWS)
        glow = _disc("#ff9838", 0.6 * stage.weather.darkness).moved(y=_FIRELIGHT_LIFT)
        self._firelight = self._on_ground("firelight", glow, Layer.GROUND_MARKS)

    def _on_ground(self, name: str, mesh: Mesh, layer: Layer) -> NodePath:
        node = translucent(node_of(mesh, name))
        node.set_shader(self.stage.window.shader("plain"))
        draw_in(node, layer)
        return node

    def cut_ahead(self, frame: Frame) -> None:
        self._frames += 1
        if self._frames > _IDLE_FRAMES and (self._cutting or len(self._cut) < len(self.stage.breakable)):
            self._cut_one(next(iter(self._cutting or self.stage.breakable.keys() - self._cut)))

    def nodes_for(self, machine: str) -> WreckNodes:
        while machine not in self._cut or machine in self._cutting:
            self._cut_one(machine)
        holder = NodePath("parts")
        parts = [node.copy_to(holder) for node, _ in self._cut[machine]]
        shadows = [self._shadow.copy_to(holder) for _ in parts]
        fragments = [fragment for _, fragment in self._cut[machine]]
        scorch = self._shadow.copy_to(holder)
        firelight = self._firelight.copy_to(holder) if self.stage.weather.darkness else None
        return WreckNodes(self.stage.machine("wreck", holder), fragments, parts, shadows, scorch, firelight)

    def _cut_one(self, machine: str) -> None:
        if machine not in self._cut:
            self._cut[machine] = []
            self._cutting[machine] = fragments_of(self.stage.breakable[machine]())
        elif part := next(self._cutting[machine], None):
            self._cut[machine].append((node_of(part[0]), part[1]))
        else:
            del self._cutting[machine]


def _show(stage: Stage) -> None:
    parts = _Parts(stage)
    stage.display(parts.cut_ahead, Frame)
    broken = BrokenMachines(stage.breakable.__contains__, parts.nodes_for, stage.window.entities.destroy)
    stage.systems += [broken, WingmenClimbAway()]


VIEW = View(world=_show)
