"""`Wingover/Landing-v0`: from the approach to a stop on the island's strip."""

import math
from typing import NamedTuple

import esper
import numpy as np

from components.commands import Command, Hold, Press
from components.real_flight import FLAP_NOTCHES, Controls, Landing, Strip, Wheels
from components.space import UP, heading_vector
from game.application.scripting.environments.base import Aircraft, FlightEnv, Info
from game.application.scripting.start import OptionValue
from systems.resources import resource
from systems.respawn import is_respawning

_STRONGEST_WIND = 6
#: The wind comes from within this many degrees of the west, and so from ahead or from a side.
_WIND_SPREAD = 90
#: The glide path meets the strip this many metres past its threshold, and climbs this much in each metre.
_AIM = 80
_GLIDE_SLOPE = 0.06
_STOPPED_SPEED = 2
#: For the grade of the touchdown, once the aircraft has stopped on the strip.
_PRIZES = {"perfect": 10, "good": 8, "fair": 6, "rough": 4}
#: Each of these is worth a point: metres nearer the aiming point, and metres nearer the glide path.
_METRES_ALONG = 1000
_METRES_OFF_PATH = 50


class _Place(NamedTuple):
    """In metres from the aiming point."""

    short: float
    right: float
    above: float

    @property
    def above_path(self) -> float:
        return self.above - max(self.short, 0) * _GLIDE_SLOPE


class LandingEnv(FlightEnv):
    """Touch down gently on the centre line, and stop. The flaps and the brakes are worked for you."""

    observation_names = (
        *FlightEnv.observation_names,
        *("to_go", "right_of_line", "above_path", "above_strip", "strip_right", "on_ground"),
    )
    fixed_options = {"flight": "real", "start": "approach", "course": "none", "terrain": None}  # noqa: RUF012

    def draw_options(self, chance: np.random.Generator) -> dict[str, OptionValue]:
        return {
            "wind": round(chance.uniform(0, _STRONGEST_WIND), 1),
            "wind_from": round(270 + chance.uniform(-_WIND_SPREAD, _WIND_SPREAD)),
        }

    def help_pilot(self, aircraft: Aircraft) -> list[Command]:
        commands: list[Command] = [Hold("brake", _is_down(aircraft))]
        if esper.component_for_entity(aircraft.entity, Controls).flap_notch < len(FLAP_NOTCHES) - 1:
            commands.append(Press("flaps_down"))
        return commands

    def observe(self, aircraft: Aircraft) -> tuple[float, ...]:
        place = _place(aircraft)
        return (
            place.short / 1000,
            place.right / 25,
            place.above_path / 15,
            math.tanh(place.above / 10),  # It tells the last few metres apart, for the flare.
            aircraft.turn_to(heading_vector(resource(Strip).yaw)) / 15,
            _is_down(aircraft),
        )

    def earned(self, aircraft: Aircraft) -> float:
        place = _place(aircraft)
        off_path = math.hypot(place.right, place.above_path)
        prize = _PRIZES[_grade(aircraft)] if self.outcome(aircraft) == "won" else 0
        return prize - max(place.short, 0) / _METRES_ALONG - off_path / _METRES_OFF_PATH

    def outcome(self, aircraft: Aircraft) -> str:
        if is_respawning(aircraft.entity):
            return "lost"
        strip = resource(Strip)
        place = _place(aircraft)
        if place.short < _AIM - 2 * strip.half_length:
            return "lost"  # Past the far end, in the air or on the ground.
        if _is_down(aircraft) and aircraft.velocity.length() < _STOPPED_SPEED:
            is_on_strip = place.short <= _AIM and abs(place.right) <= strip.half_width
            return "won" if is_on_strip and _grade(aircraft) in _PRIZES else "lost"
        return ""

    def describe(self, aircraft: Aircraft) -> Info:
        return {"grade": _grade(aircraft)}


def _place(aircraft: Aircraft) -> _Place:
    strip = resource(Strip)
    heading = heading_vector(strip.yaw)
    offset = aircraft.position - strip.centre
    return _Place(_AIM - strip.half_length - offset.dot(heading), offset.dot(heading.cross(UP)), offset.y)


def _is_down(aircraft: Aircraft) -> bool:
    return esper.component_for_entity(aircraft.entity, Wheels).on_ground


def _grade(aircraft: Aircraft) -> str:
    return esper.component_for_entity(aircraft.entity, Landing).grade or ""
