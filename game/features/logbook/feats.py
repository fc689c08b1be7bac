"""The feats that belong to no one mode, and the list of them all."""

import math
from collections.abc import Callable

from components.motion import Pose, Spawn, Velocity
from components.real_flight import Airframe, Controls, Landing, Stress, Strip, Wheels
from components.sky import Rain, TimeOfDay
from components.space import UP, heading_vector
from components.wind import Updrafts, Wind
from game.rounds.career import Feat, career_of, progress_feat
from game.rounds.logbook import logbook_of
from game.rounds.mode import MODES


def _landing(name: str, title: str, hint: str, kinds: tuple[type, ...], test: Callable[..., object]) -> Feat:
    """It counts when the aircraft has stopped on the strip."""

    def has_landed(landing: Landing, wheels: Wheels, velocity: Velocity, *rest: object) -> bool:
        has_stopped = wheels.on_ground and velocity.linear.length() < 1
        return has_stopped and landing.off_centre is not None and bool(test(*rest))

    return Feat(name, title, hint, (Landing, Wheels, Velocity, *kinds), has_landed)


def _crosswind(wind: Wind, strip: Strip) -> float:
    return math.fabs(wind.velocity.dot(heading_vector(strip.yaw).cross(UP)))


_SHARED = (
    _landing(
        "greaser",
        "Greaser",
        "Make a perfect landing.",
        (Landing,),
        lambda landing: landing.grade == "perfect",
    ),
    _landing("night_owl", "Night owl", "Land in the dark.", (TimeOfDay,), lambda time: not time.daylight),
    _landing("storm_rider", "Storm rider", "Land in a thunderstorm.", (Rain,), lambda rain: rain.lightning),
    _landing(
        "crab",
        "Crab",
        "Land in a crosswind of 6 m/s or more.",
        (Wind, Strip),
        lambda *both: _crosswind(*both) >= 6,
    ),
    _landing(
        "dead_stick",
        "Dead stick",
        "Land on the strip with no engine.",
        (Controls,),
        lambda controls: not controls.engine_on,
    ),
    Feat(
        "outlanding",
        "Outlanding",
        "Land away from any strip, and stop in one piece.",
        (Landing, Wheels, Velocity),
        lambda landing, wheels, velocity: (
            landing.grade == "field" and wheels.on_ground and velocity.linear.length() < 1
        ),
    ),
    Feat("heavy", "Heavy going", "Pull 8 g in real flight.", (Stress,), lambda stress: stress.most_load >= 8),
    Feat(
        "cloud_base",
        "Cloud base",
        "From a winch launch, climb the glider to 600 m.",
        (Updrafts, Spawn, Pose),
        lambda updrafts, spawn, pose: not spawn.speed and pose.position.y >= 600,
    ),
    Feat(
        "thin_air",
        "Thin air",
        "From a take-off, climb to 2,000 m in real flight.",
        (Airframe, Spawn, Pose),
        lambda airframe, spawn, pose: not spawn.speed and pose.position.y >= 2000,
    ),
    progress_feat(
        "first_hour",
        "The first hour",
        "Log an hour.",
        lambda saved: sum(logbook_of(saved)["seconds"].values()) >= 3600,
    ),
    progress_feat(
        "landings",
        "Circuits and bumps",
        "Log 25 landings.",
        lambda saved: logbook_of(saved)["landings"] >= 25,
    ),
)


def feats_in(mode: str) -> list[Feat]:
    """Those that can be done in a round of one mode."""
    return [*(career_of(MODES[mode]).feats if mode in MODES else ()), *_SHARED]


def all_feats() -> list[Feat]:
    return [*(feat for mode in MODES.values() for feat in career_of(mode).feats), *_SHARED]
