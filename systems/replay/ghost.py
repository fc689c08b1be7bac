"""Flies a ghost along its old run, by the race's clock."""

import esper

from components.challenge import Race
from components.hud import Restart
from components.motion import LastPose, Pose
from components.replay import Ghost
from systems.queries import the
from systems.replay.tracks import pose_at


class GhostFlight(esper.Processor):
    def process(self) -> None:
        for _, (ghost, pose, last) in esper.get_components(Ghost, Pose, LastPose):
            # Past its finish it flies straight on.
            tick = ghost.start + the(Race).ticks
            now = pose_at(ghost.track, min(tick, ghost.finish), min(ghost.finish - tick, 0))
            pose.position, pose.orientation = (
                now.position,
                pose.orientation if tick > ghost.finish else now.orientation,
            )
            if the(Restart).just_reset:
                last.position, last.orientation = pose.position, pose.orientation
