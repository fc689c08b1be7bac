"""The gunner's eye, and the sight that shows the lead."""

import math

import esper

from components.camera import Camera
from components.combat import Guns
from components.gunnery import Sortie, Turret
from components.motion import Pose, Velocity
from components.space import FORWARD
from systems.combat.geometry import lead
from systems.queries import the

_SIGHT_RANGE = 1700
_SIGHT_CONE = math.cos(math.radians(22))
_ZOOM_PACE = 0.25


class GunCamera(esper.Processor):
    def __init__(self, zoom: float) -> None:
        self.zoom = zoom

    def process(self) -> None:
        camera = the(Camera)
        camera.zoom += ((self.zoom if camera.view == "zoom" else 1) - camera.zoom) * _ZOOM_PACE
        for _, (_, pose) in esper.get_components(Turret, Pose):
            camera.now = Pose(pose.position, pose.orientation)


class LeadSight(esper.Processor):
    """It helps only with a jet that the gunner has already found."""

    def process(self) -> None:
        for _, (turret, guns, gun_pose) in esper.get_components(Turret, Guns, Pose):
            turret.lead, best, line = None, _SIGHT_CONE, gun_pose.orientation.xform(FORWARD)
            for _, (_, pose, velocity) in esper.get_components(Sortie, Pose, Velocity):
                offset = pose.position - gun_pose.position
                if offset.length() < _SIGHT_RANGE and (nearness := offset.normalized().dot(line)) > best:
                    turret.lead, best = lead(guns.mounted[0].weapon, offset, velocity.linear), nearness
