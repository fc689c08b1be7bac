"""Grades each landing by its rate of sink and its distance from the centre line."""

import esper

from components.hud import Message
from components.motion import Pose
from components.real_flight import Landing, Strip, Touchdown, Wheels
from components.space import TICKS_PER_SECOND, UP, Vector, heading_vector
from components.tuning.real_flight import GradeTuning
from systems.effects import add_effect
from systems.events import events
from systems.resources import optional_resource
from systems.seats.hud import notify

#: A shorter flight is a bounce, which does not improve the landing that caused it.
_SHORTEST_FLIGHT_TICKS = 4 * TICKS_PER_SECOND
_SHOWN_SECONDS = 7


class LandingJudge(esper.Processor):
    def __init__(self, grades: dict[str, GradeTuning]) -> None:
        self.grades = grades

    def process(self) -> None:
        for touchdown in events(Touchdown):
            if esper.component_for_entity(touchdown.entity, Wheels).ticks_aloft >= _SHORTEST_FLIGHT_TICKS:
                self._judge(touchdown.entity, touchdown.sink)

    def _judge(self, entity: int, sink: float) -> None:
        place = esper.component_for_entity(entity, Pose).position
        add_effect("dust", place - UP)
        landing = esper.component_for_entity(entity, Landing)
        landing.sink = sink
        landing.off_centre = _off_centre(place)
        if landing.off_centre is None:
            landing.grade = "field"
            verdict = Message("field_landing", sink=sink)
        else:
            landing.grade = self._grade(sink, landing.off_centre)
            verdict = Message("landing", grade=landing.grade, sink=sink, off_centre=landing.off_centre)
        notify(entity, verdict, _SHOWN_SECONDS)

    def _grade(self, sink: float, off_centre: float) -> str:
        earned = (
            name for name, most in self.grades.items() if sink <= most.sink and off_centre <= most.off_centre
        )
        return next(earned, "rough")


def _off_centre(place: Vector) -> float | None:
    if (strip := optional_resource(Strip)) is None:
        return None
    offset = place - strip.centre
    heading = heading_vector(strip.yaw)
    along = abs(offset.dot(heading))
    across = abs(offset.dot(heading.cross(UP)))
    return across if along <= strip.half_length and across <= strip.half_width else None
