"""Takes the readings that the instruments show."""

import esper

from components.hud import Hud
from components.motion import Pose, Velocity
from components.space import attitude_of
from components.terrain import HeightField
from systems.resources import resource


class Instruments(esper.Processor):
    def process(self) -> None:
        terrain = resource(HeightField)
        for _, (hud, pose, velocity) in esper.get_components(Hud, Pose, Velocity):
            place = pose.position
            hud.altitude = place.y
            hud.ground = terrain.surface_at(place.x, place.z)
            hud.attitude = attitude_of(pose.orientation)
            hud.speed = velocity.linear.length()
