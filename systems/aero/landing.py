"""Grades each landing by its rate of sink and its distance from the centre line."""

import esper

from components.aero import Landing, Strip, Wheels
from components.hud import Hud
from components.motion import Pose
from components.space import TICKS_PER_SECOND, UP, Vector, heading_vector
from components.tuning.island import GradeTuning
from systems.combat.effects import emit
from systems.flight.messages import post_notice
from systems.queries import any_of

#: A shorter flight is a bounce, which does not improve the landing that caused it.
_SHORTEST_FLIGHT_TICKS = 4 * TICKS_PER_SECOND
_SHOWN_SECONDS = 7


class LandingJudge(esper.Processor):
    def __init__(self, grades: dict[str, GradeTuning]) -> None:
        self.grades = grades

    def process(self) -> None:
        for _, (wheels, landing, pose, hud) in esper.get_components(Wheels, Landing, Pose, Hud):
            if wheels.touchdown is None or wheels.ticks_aloft < _SHORTEST_FLIGHT_TICKS:
                continue
            emit("dust", pose.position - UP)
            landing.sink, landing.off_centre = wheels.touchdown, _off_centre(pose.position)
            # With a plain space, the HUD would take the "m" for a height and turn it into feet.
            sink = f"sink {landing.sink:.1f}\N{NO-BREAK SPACE}m/s"
            if landing.off_centre is None:
                landing.grade, verdict = "field", f"Field landing: {sink}"
            else:
                landing.grade = self._grade(landing.sink, landing.off_centre)
                verdict = f"{landing.grade.title()} landing: {sink}, {landing.off_centre:.0f} m off centre"
            post_notice(hud, verdict, _SHOWN_SECONDS)

    def _grade(self, sink: float, off_centre: float) -> str:
        earned = (
            name for name, most in self.grades.items() if sink <= most.sink and off_centre <= most.off_centre
        )
        return next(earned, "rough")


def _off_centre(place: Vector) -> float | None:
    if (strip := any_of(Strip)) is None:
        return None
    offset, heading = place - strip.centre, heading_vector(strip.yaw)
    along, across = abs(offset.dot(heading)), abs(offset.dot(heading.cross(UP)))
    return across if along <= strip.half_length and across <= strip.half_width else None
