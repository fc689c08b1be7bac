"""The view from the side, which looks ahead of the helicopter and keeps the ground in the picture."""

import esper

from components.cameras import Camera
from components.heli import Rotorcraft
from components.motion import Pose, Velocity
from components.space import TICK, Vector, orientation_of
from components.terrain import HeightField
from systems.resources import resource

_ZOOM = 1.5
_DISTANCE = 140
_TILT = orientation_of(pitch=-7)
#: The eye's height over what it looks at, which that tilt at that distance needs.
_RISE = 17
_CATCH_UP_SECONDS = 0.45
_LOOK_AHEAD_SECONDS = 1.1
#: The helicopter rides at most this many metres above the middle of the picture.
_HIGHEST_RIDE = 26


class SideCamera(esper.Processor):
    def process(self) -> None:
        for _, (camera, craft, pose, velocity) in esper.get_components(Camera, Rotorcraft, Pose, Velocity):
            x, y, _ = pose.position
            soon = y + max(velocity.linear.y, 0) * _CATCH_UP_SECONDS  # Or a climb would outrun the picture.
            middle = max(resource(HeightField).surface_at(x, 0) + 20, soon - _HIGHEST_RIDE)
            wanted = Vector(
                x + velocity.linear.x * _LOOK_AHEAD_SECONDS + craft.facing * 10, middle + _RISE, _DISTANCE
            )
            share = 1 if camera.fresh else TICK / _CATCH_UP_SECONDS
            camera.now = Pose(camera.now.position + (wanted - camera.now.position) * share, _TILT)
            camera.zoom = _ZOOM
