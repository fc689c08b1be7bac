"""The cockpit, chase and spectator views of the player's aircraft."""

import math

import esper

from components.camera import Camera, CameraLag
from components.hud import Player
from components.motion import Pose
from components.space import TICK, Vector, facing, orientation_of, slerp, then
from components.terrain import HeightField
from components.tuning.common import CameraTuning
from systems.queries import the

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
        camera, lag = the(Camera), the(CameraLag)
        for _, (_, aircraft) in esper.get_components(Player, Pose):
            if camera.cut:
                lag.position, lag.orientation = aircraft.position, aircraft.orientation
            camera.zoom = self.tuning.spectator_zoom if camera.view == "spectator" else 1
            if camera.view == "chase":
                camera.now = chase_pose(aircraft, lag, self.tuning)
            elif camera.view == "spectator":
                camera.now = self._spectator(aircraft, lag)
            else:
                camera.now = Pose(above_ground(aircraft.position), aircraft.orientation)

    def _spectator(self, aircraft: Pose, lag: CameraLag) -> Pose:
        behind = (lag.position - aircraft.position) * math.exp(-TICK / _SPECTATOR_LAG_SECONDS)
        behind *= min(1, self.tuning.spectator_lag / max(behind.length(), TICK))
        lag.position = aircraft.position + behind
        eye = above_ground(lag.position + _SPECTATOR_BEARING * self.tuning.spectator_distance)
        return Pose(eye, facing(aircraft.position + behind * 0.15 - eye))


def chase_pose(aircraft: Pose, lag: CameraLag, tuning: CameraTuning) -> Pose:
    # Trailing the whole orientation, with no fixed "up", is what carries it smoothly round a loop.
    lag.orientation = slerp(
        lag.orientation, aircraft.orientation, 1 - math.exp(-TICK / tuning.chase_lag_seconds)
    )
    boom = lag.orientation.xform(Vector(0, tuning.chase_above, tuning.chase_behind))
    return Pose(above_ground(aircraft.position + boom), then(_CHASE_TILT, lag.orientation))


def above_ground(place: Vector) -> Vector:
    return Vector(place.x, max(place.y, the(HeightField).surface_at(place.x, place.z) + _CLEARANCE), place.z)
