"""The view from a walker's eye point to its look-at point."""

import esper

from components.camera import Camera
from components.motion import Pose
from components.space import facing
from components.walking import Walker
from systems.queries import the


class WalkerCamera(esper.Processor):
    def process(self) -> None:
        for _, (walker, pose) in esper.get_components(Walker, Pose):
            the(Camera).now = Pose(pose.position, facing(walker.look_at - pose.position))
