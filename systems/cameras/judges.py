"""The view from a contest's judging line."""

import math

import esper

from components.cameras import Camera, CameraLag
from components.motion import Pose
from components.space import TICK, Vector, facing

#: The picture is about this many metres high at the aircraft, which takes in a loop.
_FRAMED = 380
#: The gaze trails the aircraft, so that its smoke is in the picture, by at most so many metres.
_LAG_SECONDS = 2.5
_MOST_LAG = 95


class JudgesCamera(esper.Processor):
    def __init__(self, seat: Vector) -> None:
        self.seat = seat

    def process(self) -> None:
        for _, (camera, lag, aircraft) in esper.get_components(Camera, CameraLag, Pose):
            if camera.view != "judges":
                continue
            if camera.cut:
                lag.position = aircraft.position
            behind = (lag.position - aircraft.position) * math.exp(-TICK / _LAG_SECONDS)
            lag.position = aircraft.position + behind * min(1, _MOST_LAG / max(behind.length(), TICK))
            sight = lag.position - self.seat
            camera.now = Pose(self.seat, facing(sight))
            camera.zoom = max(sight.length() / _FRAMED, 1)
