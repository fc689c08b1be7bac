"""The view from a contest's judging line."""

import math

import esper

from components.cameras import Camera, CameraLag
from components.motion import Clock, Pose
from components.space import TICK, Vector, clamp, facing, orientation_of, slerp
from systems.aerobatics.easing import ease
from systems.resources import resource

#: The picture is about this many metres high at the aircraft.
_FRAMED = 140
#: The gaze is so many metres above the aircraft, which is then clear of the calls and marks.
_ABOVE = Vector(0, 14, 0)
#: The gaze trails the aircraft, so that its smoke is in the picture, by at most so many metres.
_LAG_SECONDS = 2.5
_MOST_LAG = 22
#: A round opens on the judges for so many seconds, and the gaze then takes so many to find the aircraft.
_OPENING = 1.5
_RAISING = 3.5
_OVER_THE_JUDGES = orientation_of(-55, 8)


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
            sight = lag.position + _ABOVE - self.seat
            share = ease(clamp((resource(Clock).seconds - _OPENING) / _RAISING, 0, 1))
            camera.now = Pose(self.seat, slerp(_OVER_THE_JUDGES, facing(sight), share))
            camera.zoom = max(sight.length() / _FRAMED, 1) ** (share**3)
