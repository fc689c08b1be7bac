"""The helicopter against buildings and boats: it rebounds, and is hurt as by a hard landing."""

from collections.abc import Mapping, Sequence

import esper

from components.combat import Health, Hit
from components.heli import Rotorcraft
from components.hud import Message
from components.missions import Unit
from components.motion import LastPose, Pose, Velocity
from components.obstacles import Contact, Obstacles, Outline, Solid
from components.space import TICK, UP, Vector
from components.tuning.heli import RotorTuning
from systems.effects import add_effect
from systems.events import send
from systems.obstacles.queries import first_touch
from systems.resources import resource
from systems.seats.hud import notify

_REBOUND = 0.3
#: Metres a second at which it is pushed off what it has turned or leaned into.
_PUSH = 3
#: The room that the helicopter needs each way to land, in metres.
_LANDING_ROOM = 9


class SolidUnits(esper.Processor):
    """Makes each unit of some types solid as it arrives, unless it stands where the pilot has to land."""

    def __init__(self, solids: Mapping[str, Solid], landings: Sequence[float]) -> None:
        self.solids = solids
        self.landings = landings

    def process(self) -> None:
        for entity, unit in esper.get_component(Unit):
            if unit.type in self.solids and not esper.has_component(entity, Solid):
                room = _LANDING_ROOM + unit.tuning.length / 2
                if all(abs(unit.start_x - x) > room for x in self.landings):
                    esper.add_component(entity, self.solids[unit.type])


class Bumps(esper.Processor):
    def __init__(self, tuning: RotorTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for entity, (_, _, pose, last) in esper.get_components(Rotorcraft, Health, Pose, LastPose):
            outline = esper.component_for_entity(entity, Outline)
            if contact := first_touch(resource(Obstacles), outline, last, pose):
                self._rebound(entity, contact, pose, last)

    def _rebound(self, entity: int, contact: Contact, pose: Pose, last: LastPose) -> None:
        velocity = esper.component_for_entity(entity, Velocity)
        theirs = Vector(*contact.obstacle.step) / TICK
        closing = velocity.linear - theirs
        away = (Vector(pose.position.x - contact.obstacle.place[0], 0, 0).normalized() + UP).normalized()
        outline = esper.component_for_entity(entity, Outline)
        if first_touch(resource(Obstacles), outline, last, Pose(last.position, pose.orientation)):
            rebound = away * max(closing.dot(away), _PUSH)  # Going back would not free it.
        else:
            rebound = closing * -_REBOUND
        velocity.linear = theirs + rebound
        pose.position = last.position + velocity.linear * TICK
        excess = (closing - rebound).length() / (1 + _REBOUND) - self.tuning.safe_speed
        if excess > 0:
            send(Hit(entity, entity, excess * self.tuning.damage_per_speed))
            add_effect("spark", contact.place, 2)
            notify(entity, Message("collided", kind=contact.obstacle.solid.kind), 1.5)
