"""Leaves a trail of smoke behind each aircraft that carries some."""

import esper

from components.camera import Smoke
from components.hud import Restart
from components.motion import Clock, Pose
from components.space import TICK, Vector
from systems.queries import the

MOST_PUFFS = 420
EVERY_TICKS = 2
_NOZZLE = Vector(0, -0.3, 3.6)


class SmokeTrails(esper.Processor):
    def process(self) -> None:
        restart, ticks = the(Restart), the(Clock).ticks
        for _, (smoke, pose) in esper.get_components(Smoke, Pose):
            if restart.just_reset:
                del smoke.puffs[:]
            elif ticks % EVERY_TICKS == 0 and not restart.crashed:
                x, y, z = pose.position + pose.orientation.xform(_NOZZLE)
                smoke.puffs.extend((x, y, z, ticks * TICK))
                del smoke.puffs[: -4 * MOST_PUFFS]
