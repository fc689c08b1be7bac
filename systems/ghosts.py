"""Flies a ghost along its old run, by its rival's clock."""

import esper

from components.ghosts import GhostRun
from components.motion import LastPose, Pose
from components.races import Race
from systems.replays.tracks import pose_at
from systems.respawn import has_spawned


class GhostFlight(esper.Processor):
    def process(self) -> None:
        for _, (run, pose, last) in esper.get_components(GhostRun, Pose, LastPose):
            race = esper.try_component(run.rival, Race)
            run.ticks = int(race.ticks if race else run.ticks + 1)
            tick = run.start + run.ticks
            # Past its finish it flies straight on.
            now = pose_at(run.track, min(tick, run.finish), min(run.finish - tick, 0))
            pose.position = now.position
            if tick <= run.finish:
                pose.orientation = now.orientation
            if has_spawned(run.rival) or tick in run.track.cuts:
                last.position = pose.position
                last.orientation = pose.orientation
