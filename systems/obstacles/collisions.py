"""Keeps track of the obstacles that move, and ends the flight of an aircraft that meets any obstacle."""

from typing import Any

import esper

from components.crashes import Crashed
from components.hud import Message
from components.motion import LastPose, Pose
from components.obstacles import Obstacle, Obstacles, Outline, Solid
from components.respawn import Respawn
from systems.crashes import crash
from systems.obstacles.queries import first_touch
from systems.remote import local
from systems.resources import resource


class MovingObstacles(esper.Processor):
    """Lists each entity that is `Solid` among the `Obstacles`, where it now is."""

    def process(self) -> None:
        moving = []
        reach = 0.0
        for entity, (solid, pose) in esper.get_components(Solid, Pose):
            place = pose.position
            step = place - (esper.try_component(entity, LastPose) or pose).position
            moved = (step.x, step.y, step.z)
            moving.append(Obstacle(solid, (place.x, place.y, place.z), 1, entity, pose.orientation, moved))
            reach = max(reach, solid.radius + step.length())
        obstacles = resource(Obstacles)
        obstacles.moving = sorted(moving, key=lambda obstacle: obstacle.place)
        obstacles.moving_reach = reach


class Collisions(esper.Processor):
    def __init__(self, kind: type[Any] = Respawn) -> None:
        """It is for the aircraft that have a component of this kind."""
        self.kind = kind

    def process(self) -> None:
        obstacles = resource(Obstacles)
        for entity, (outline, _, pose, last) in local(
            esper.get_components(Outline, self.kind, Pose, LastPose)
        ):
            if esper.has_component(entity, Crashed):
                continue
            if contact := first_touch(obstacles, outline, last, pose):
                pose.position = last.position + (pose.position - last.position) * contact.share
                crash(
                    entity, contact.place, "obstacle", Message("collided", kind=contact.obstacle.solid.kind)
                )
