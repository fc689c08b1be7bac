"""Notes where each hit on a pilot came from."""

import esper

from components.combat import Hit
from components.hits import HitsTaken, HitTaken
from components.motion import Clock, Pose
from components.space import bearing_of, wrapped
from systems.events import events
from systems.resources import resource

MOST_HITS = 4
#: Hits within this many degrees count as from one direction.
_SAME_WAY = 25


class HitNoting(esper.Processor):
    def process(self) -> None:
        for hit in events(Hit):
            taken = esper.try_component(hit.target, HitsTaken)
            if taken is None or not esper.entity_exists(hit.shooter):
                continue
            shooter = esper.component_for_entity(hit.shooter, Pose).position
            offset = shooter - esper.component_for_entity(hit.target, Pose).position
            bearing = round(bearing_of(offset))
            others = [old for old in taken.recent if abs(wrapped(old.bearing - bearing)) > _SAME_WAY]
            taken.recent = [*others, HitTaken(round(resource(Clock).seconds, 2), bearing)][-MOST_HITS:]
