"""Tracers, and the gun's recoil."""

import struct
from collections.abc import Sequence

import esper
from panda3d.core import NodePath

from components.combat import Guns, Shells
from components.hud import Player
from components.view import Frame, PuffBatch
from systems.queries import the

#: What the shader is told of a shell: its place, motion, team and seconds.
_TRACER = struct.Struct("8f")
_KICK = 0.16
_RETURN_SECONDS = 0.05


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
