"""Tracers, and the gun's recoil."""

import struct
from collections.abc import Sequence

import esper
from panda3d.core import NodePath

from components.combat import Guns, Shells
from components.view import Frame, PuffBatch
from systems.resources import resource

#: What the shader is told of a shell: its place, motion, team and seconds.
_TRACER = struct.Struct("8f")
_KICK = 0.16
_RETURN_SECONDS = 0.05


class Tracers(esper.Processor):
    def __init__(self, draw: PuffBatch) -> None:
        self.draw = draw

    def process(self, frame: Frame) -> None:
        shells = resource(Shells).flying
        pack = _TRACER.pack
        self.draw(
            b"".join([pack(*shell.place, *shell.motion, shell.team, shell.seconds) for shell in shells])
        )


class Recoil(esper.Processor):
    def __init__(self, gun: int, barrels: Sequence[NodePath]) -> None:
        self.gun = gun
        self.barrels = barrels
        self._fired = 0

    def process(self, frame: Frame) -> None:
        for barrel in self.barrels:
            barrel.set_z(barrel.get_z() * max(1 - frame.step / _RETURN_SECONDS, 0))
        guns = esper.try_component(self.gun, Guns)
        if guns and guns.mounted[0].fired != self._fired:
            self._fired = guns.mounted[0].fired
            self.barrels[(self._fired - 1) % len(self.barrels)].set_z(_KICK)
