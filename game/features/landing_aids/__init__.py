"""A marker on the runway, glide-slope lights, and prompts for a landing. A ground with no strip has none."""

from typing import Any

import esper

from components.landing_aids import Approach
from components.motion import Pose
from components.real_flight import Strip
from components.terrain import HeightField
from components.tuning.landing_aids import LandingAidTuning
from game.files.tuning import load_tuning
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.landing_aids.prompts import LandingPrompts
from systems.landing_aids.slope import glide_slopes, nearer_end, offset_from, white_lights
from systems.landing_aids.stages import ApproachStages
from systems.phases import Phase, add_systems
from systems.pilots import equip, seats
from systems.resources import add_resource, optional_resource, resource


def _build(setup: Setup) -> None:
    if strip := optional_resource(Strip):
        tuning = load_tuning(LandingAidTuning, "landing_aids")
        add_resource(glide_slopes(strip, resource(HeightField), tuning.slope))
        for entity in seats():
            equip(entity, Approach())
        add_systems(Phase.HUD, ApproachStages(tuning), LandingPrompts(tuning))


def _trace(entity: int) -> dict[str, Any]:
    if optional_resource(Strip) is None:
        return {"runway_distance": None, "glide_lights": None}
    place = esper.component_for_entity(entity, Pose).position
    end = nearer_end(place)
    return {
        "runway_distance": (end.aim - place).length(),
        "glide_lights": white_lights(end, offset_from(end, place)),
    }


LANDING_AIDS = Feature(
    "landing_aids",
    needs=("real_flight",),
    build=_build,
    messages={
        "turn_left": "Line up: turn left",
        "turn_right": "Line up: turn right",
        "high": "High: nose down",
        "low": "Low: nose up",
        "nose_down": "Nose down a little",
        "nose_up": "Nose up a little",
        "coming_down": "High: hold this descent",
        "coming_up": "Low: hold this path",
        "lower_flaps": "Lower the flaps",
        "more_power": "More power for {speed:speed}",
        "less_power": "Less power for {speed:speed}",
        "hold_approach": "On the glide slope",
        "close_throttle": "Close the throttle",
        "flare": "Flare: ease back",
        "hold_flare": "Hold it there",
        "brake": "Brake",
        "steer_left": "Steer left",
        "steer_right": "Steer right",
        "go_around": "Go around: full throttle, and climb",
    },
    trace=_trace,
    hud_fields=("objective",),
    view=f"{__name__}.view:VIEW",
)
