"""The gunner's eye, and the sight that shows the lead."""

import math

import esper

from components.cameras import Camera
from components.combat import Guns
from components.flak import Jet, Turret
from components.motion import Pose, Velocity
from components.space import FORWARD
from systems.combat.geometry import lead

_SIGHT_RANGE = 1700
_SIGHT_CONE = math.cos(math.radians(22))
_ZOOM_PACE = 0.25


class GunCamera(esper.Processor):
    def __init__(self, zoom: float) -> None:
        self.zoom = zoom

    def process(self) -> None:
        for _, (camera, pose) in esper.get_components(Camera, Pose):
            camera.zoom += ((self.zoom if camera.view == "zoom" else 1) - camera.zoom) * _ZOOM_PACE
            camera.now = Pose(pose.position, pose.orientation)


class LeadSight(esper.Processor):
    """It helps only with a jet that the gunner has already found."""

    def process(self) -> None:
        for _, (turret, guns, gun_pose) in esper.get_components(Turret, Guns, Pose):
            turret.lead = None
            best = _SIGHT_CONE
            line = gun_pose.orientation.xform(FORWARD)
            for _, (_, pose, velocity) in esper.get_components(Jet, Pose, Velocity):
                offset = pose.position - gun_pose.position
                if offset.length() < _SIGHT_RANGE and (nearness := offset.normalized().dot(line)) > best:
                    turret.lead = lead(guns.mounted[0].weapon, offset, velocity.linear)
                    best = nearness
