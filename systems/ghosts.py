"""Flies a ghost along its old run, by its rival's race clock."""

import esper

from components.ghosts import GhostRun
from components.motion import LastPose, Pose
from components.races import Race
from systems.replays.tracks import pose_at
from systems.respawn import has_spawned


class GhostFlight(esper.Processor):
    def process(self) -> None:
        for _, (run, pose, last) in esper.get_components(GhostRun, Pose, LastPose):
            tick = run.start + esper.component_for_entity(run.rival, Race).ticks
            # Past its finish it flies straight on.
            now = pose_at(run.track, min(tick, run.finish), min(run.finish - tick, 0))
            pose.position = now.position
            if tick <= run.finish:
                pose.orientation = now.orientation
            if has_spawned(run.rival):
                last.position = pose.position
                last.orientation = pose.orientation
