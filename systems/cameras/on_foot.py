"""The view from a walker's eye point to its look-at point."""

import esper

from components.cameras import Camera
from components.motion import Pose
from components.space import facing
from components.walking import Walker


class WalkerCamera(esper.Processor):
    def process(self) -> None:
        for _, (camera, walker, pose) in esper.get_components(Camera, Walker, Pose):
            camera.now = Pose(pose.position, facing(walker.look_at - pose.position))
