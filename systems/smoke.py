"""Leaves a trail of smoke behind each aircraft that carries some."""

from array import array

import esper
import numpy as np

from components.cameras import Camera
from components.commands import Commands
from components.crashes import Crashed
from components.motion import Clock, Pose
from components.replays import SAMPLE_TICKS, Replayed, Track
from components.smoke import Smoke
from components.space import TICK, Vector
from systems.remote import local
from systems.replays.tracks import note_at, places_at
from systems.resources import resource
from systems.respawn import has_spawned

MOST_PUFFS = 420
EVERY_TICKS = 2
_NOZZLE = Vector(0, -0.3, 3.6)
#: A puff made at this second has long faded. One marks each gap, so that the view does not fill it in.
_LONG_AGO = -1000


class SmokeSwitch(esper.Processor):
    def process(self) -> None:
        for _, (smoke, commands) in local(esper.get_components(Smoke, Commands)):
            for action in commands.pressed:
                if action == "smoke":
                    smoke.on = not smoke.on


class SmokeTrails(esper.Processor):
    def process(self) -> None:
        ticks = resource(Clock).ticks
        for entity, (smoke, pose) in esper.get_components(Smoke, Pose):
            if has_spawned(entity):
                del smoke.puffs[:]
            elif ticks % EVERY_TICKS == 0 and not esper.has_component(entity, Crashed):
                if not smoke.on and (not smoke.puffs or smoke.puffs[-1] == _LONG_AGO):
                    continue
                x, y, z = pose.position + pose.orientation.xform(_NOZZLE)
                smoke.puffs.extend((x, y, z, ticks * TICK if smoke.on else _LONG_AGO))
                del smoke.puffs[: -4 * MOST_PUFFS]


class SmokeRecall(esper.Processor):
    """After a replay has jumped in time, lays each trail as it was."""

    def process(self) -> None:
        if any(not camera.placed for _, camera in esper.get_component(Camera)):
            for _, (smoke, replayed) in esper.get_components(Smoke, Replayed):
                smoke.puffs = _trail(replayed.track, resource(Clock).ticks)


def _trail(track: Track, tick: int) -> array[float]:
    since = max((cut + SAMPLE_TICKS for cut in track.cuts if cut <= tick), default=0)
    ticks = np.arange(max(since + SAMPLE_TICKS, tick - MOST_PUFFS * EVERY_TICKS), tick, EVERY_TICKS)
    made = np.where([note_at(track, "smoke", int(each), True) for each in ticks], ticks * TICK, _LONG_AGO)
    # A few ticks back along the path is about where the nozzle is.
    return array("d", np.column_stack([places_at(track, ticks - 5), made]).tobytes())
