"""The cockpit, chase and spectator views of an aircraft."""

import math

import esper

from components.cameras import Camera, CameraLag
from components.motion import Pose
from components.space import TICK, Vector, facing, orientation_of, slerp, then
from components.terrain import HeightField
from components.tuning.cameras import CameraTuning, ChaseTuning
from systems.resources import resource

#: The eye's least height above the ground, which keeps the near plane out of it.
_CLEARANCE = 1.6
_CHASE_TILT = orientation_of(pitch=-7)
#: The spectator stands toward the sun, and so sees the lit side.
_SPECTATOR_BEARING = Vector(-0.96, 0.05, 0.28)
_SPECTATOR_LAG_SECONDS = 1.0


class FlightCameras(esper.Processor):
    def __init__(self, tuning: CameraTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for _, (camera, lag, aircraft) in esper.get_components(Camera, CameraLag, Pose):
            if camera.cut:
                lag.position = aircraft.position
                lag.orientation = aircraft.orientation
            camera.zoom = self.tuning.spectator.zoom if camera.view == "spectator" else 1
            if camera.view == "chase":
                camera.now = chase_pose(aircraft, lag, self.tuning.chase)
            elif camera.view == "spectator":
                camera.now = self._spectator(aircraft, lag)
            else:
                camera.now = Pose(above_ground(aircraft.position), aircraft.orientation)

    def _spectator(self, aircraft: Pose, lag: CameraLag) -> Pose:
        behind = (lag.position - aircraft.position) * math.exp(-TICK / _SPECTATOR_LAG_SECONDS)
        behind *= min(1, self.tuning.spectator.lag / max(behind.length(), TICK))
        lag.position = aircraft.position + behind
        eye = above_ground(lag.position + _SPECTATOR_BEARING * self.tuning.spectator.distance)
        return Pose(eye, facing(aircraft.position + behind * 0.15 - eye))


def chase_pose(aircraft: Pose, lag: CameraLag, tuning: ChaseTuning) -> Pose:
    # Trailing the whole orientation, with no fixed "up", is what carries it smoothly round a loop.
    lag.orientation = slerp(lag.orientation, aircraft.orientation, 1 - math.exp(-TICK / tuning.lag_seconds))
    boom = lag.orientation.xform(Vector(0, tuning.above, tuning.behind))
    return Pose(above_ground(aircraft.position + boom), then(_CHASE_TILT, lag.orientation))


def above_ground(place: Vector) -> Vector:
    return Vector(
        place.x, max(place.y, resource(HeightField).surface_at(place.x, place.z) + _CLEARANCE), place.z
    )
