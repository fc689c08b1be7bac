"""Two aircraft that touch are both lost, and so is one that flies into a balloon or a target."""

import itertools

import esper

from components.combat import Health, Hit, Hull
from components.motion import LastPose, Pose
from components.obstacles import Outline
from components.space import Vector
from systems.combat.geometry import hull_contact
from systems.events import send
from systems.remote import local

#: No two hulls reach further than this together, with a tick's motion. In metres.
_REACH = 26
#: A tick is looked at in so many steps, so that one meeting another head-on does not pass through it.
_STEPS = 4
_FATAL = 1e6


class MidAirs(esper.Processor):
    """It comes before `Damage`."""

    def process(self) -> None:
        places = sorted(
            (pose.position.x, entity, pose) for entity, (_, pose) in local(esper.get_components(Health, Pose))
        )
        for at, (x, one, pose) in enumerate(places):
            for other_x, other, other_pose in itertools.islice(places, at + 1, None):
                if other_x - x > _REACH:
                    break
                near = (other_pose.position - pose.position).length() < _REACH
                if near and (_touches(one, other) or _touches(other, one)):
                    send(Hit(one, one, _FATAL))
                    send(Hit(other, other, _FATAL))


def _touches(entity: int, other: int) -> bool:
    """Whether a line of one's outline crosses the other's skin."""
    outline = esper.try_component(entity, Outline)
    if outline is None:
        return False
    hull = esper.component_for_entity(other, Hull)
    pose, other_pose = (esper.component_for_entity(each, Pose) for each in (entity, other))
    last, other_last = (esper.component_for_entity(each, LastPose) for each in (entity, other))
    into_hull = other_pose.orientation.conjugate().xform
    now = pose.position - other_pose.position
    before = last.position - other_last.position
    for step in range(_STEPS):
        offset = now + (before - now) * (step / _STEPS)
        if offset.length() > hull.radius + outline.radius:
            continue
        for line in outline.lines.tolist():
            start, end = (into_hull(offset + pose.orientation.xform(Vector(*point))) for point in line)
            if hull_contact(hull, start, end) is not None:
                return True
    return False
