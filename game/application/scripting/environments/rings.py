"""`Wingover/Rings-v0`: a ring race along the island's coast."""

import itertools
import math

import esper
import numpy as np

from components.gates import GateCourse
from components.scoring import Score
from components.space import heading_vector
from game.application.scripting.environments.base import Aircraft, FlightEnv, Info
from game.application.scripting.start import OptionValue
from game.errors import UserError
from systems.resources import optional_resource

#: The others turn too tightly for a real wing.
_COURSES = ("tour", "arch", "cliffs")
_STRONGEST_WIND = 6
#: Coming this much nearer the next ring, or turning this much toward it, is worth as much as passing it.
_METRES_TO_A_POINT = 500
_DEGREES_TO_A_POINT = 90


class RingsEnv(FlightEnv):
    """Fly through every ring in turn."""

    observation_names = (
        *FlightEnv.observation_names,
        *("ring_right", "ring_above", "ring_distance", "ring_facing", "next_right", "next_above"),
    )

    def draw_options(self, chance: np.random.Generator) -> dict[str, OptionValue]:
        return {
            "course": _COURSES[chance.integers(len(_COURSES))],
            "wind": round(chance.uniform(0, _STRONGEST_WIND), 1),
            "wind_from": round(chance.uniform(0, 360)),
        }

    def observe(self, aircraft: Aircraft) -> tuple[float, ...]:
        rings = _course().gates[_passed(aircraft) :]
        if not rings:
            return (0,) * (len(self.observation_names) - len(FlightEnv.observation_names))
        to_ring = rings[0].centre - aircraft.position
        onward = rings[1].centre - rings[0].centre if len(rings) > 1 else to_ring
        return (
            aircraft.turn_to(to_ring) / 45,
            aircraft.climb_to(to_ring) / 15,
            to_ring.length() / 500,
            aircraft.turn_to(heading_vector(rings[0].yaw)) / 45,
            aircraft.turn_to(onward) / 45,
            aircraft.climb_to(onward) / 15,
        )

    def earned(self, aircraft: Aircraft) -> float:
        passed = _passed(aircraft)
        centres = [ring.centre for ring in _course().gates[passed:]]
        if not centres:
            return passed
        to_ring = centres[0] - aircraft.position
        to_go = to_ring.length() + sum((end - begin).length() for begin, end in itertools.pairwise(centres))
        off_aim = math.hypot(aircraft.turn_to(to_ring), aircraft.climb_to(to_ring))
        return passed - to_go / _METRES_TO_A_POINT - off_aim / _DEGREES_TO_A_POINT

    def outcome(self, aircraft: Aircraft) -> str:
        return "won" if _passed(aircraft) == len(_course().gates) else ""

    def describe(self, aircraft: Aircraft) -> Info:
        return {"rings": _passed(aircraft)}


def _course() -> GateCourse:
    course = optional_resource(GateCourse)
    if course is None:
        raise UserError("this task needs a course")
    return course


def _passed(aircraft: Aircraft) -> int:
    score = esper.try_component(aircraft.entity, Score)
    return len(score.results) if score else 0
