"""Shells in a replay. They are too many and too brief to be actors, so they have rows of their own."""

from bisect import bisect_right

import esper
import numpy as np

from components.combat import Shell, Shells
from components.motion import Clock
from components.pilots import Team
from components.replays import SAMPLE_TICKS, Footage, Recording
from components.space import TICK
from systems.resources import optional_resource, resource


class ShellRecording(esper.Processor):
    def process(self) -> None:
        recording = optional_resource(Recording)
        if recording is None:
            return
        tick = resource(Clock).ticks
        flying = resource(Shells).flying
        # New shells are noted between samples too, or a fast one would first be seen far from its gun.
        joins = tick % SAMPLE_TICKS != 0
        noted = flying[recording.shells_in_flight :] if joins else flying
        recording.shells_in_flight = len(flying)
        if noted:
            rows = [(*shell.place, *shell.motion, shell.team) for shell in noted]
            recording.clip.shells.append((tick, joins, np.array(rows)))


class ShellPlayback(esper.Processor):
    """Each shell flies straight on from where it was last noted."""

    def process(self) -> None:
        noted = resource(Footage).shells
        tick = resource(Clock).ticks
        first = bisect_right(noted, tick - tick % SAMPLE_TICKS - 1, key=lambda row: row[0])
        last = bisect_right(noted, tick, key=lambda row: row[0])
        resource(Shells).flying = [
            Shell((x + east * ago, y + up * ago, z + south * ago), (east, up, south), Team(team), seconds=1)
            for ago, rows in (((tick - at) * TICK, rows) for at, _, rows in noted[first:last])
            for x, y, z, east, up, south, team in rows.tolist()
        ]
