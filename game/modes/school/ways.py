"""The five ways in which a lesson may be flown, each with the features of the mode that it teaches."""

from collections.abc import Mapping
from dataclasses import replace

import esper

from components.lessons import Lesson, Way
from components.motion import Spawn
from components.real_flight import Airframe
from components.terrain import HeightField
from game.errors import UserError
from game.features.aerobatics import AEROBATICS
from game.features.arcade_flight import ARCADE_FLIGHT
from game.features.autopilot import AUTOPILOT
from game.features.cameras import COCKPIT_CAMERAS, FOLLOW_CAMERAS
from game.features.combat import combat
from game.features.contest import flight as contest
from game.features.contest.ground import GROUND as CONTEST_GROUND
from game.features.contest.programme import PROGRAMME
from game.features.crashes import CRASHES
from game.features.damage_direction import DAMAGE_DIRECTION
from game.features.dogfight import flight as dogfight
from game.features.dogfight.battle import BATTLE, FIGHTING
from game.features.effects import EFFECTS
from game.features.instruments import INSTRUMENTS
from game.features.island import BATTLE_GROUND, ISLAND_GROUND
from game.features.island.traffic import ISLAND_TRAFFIC
from game.features.landing_aids import LANDING_AIDS
from game.features.paint import PAINT
from game.features.real_flight import REAL_FLIGHT
from game.features.sky import TIME_OF_DAY, WEATHER
from game.features.smoke import SMOKE
from game.features.soaring import SOARING
from game.features.solid import SOLID
from game.features.timed_flight import TIMED_FLIGHT
from game.features.wind import WIND
from game.features.wreckage import WRECKAGE
from game.files.options import Option
from game.rounds.controls import RESTART
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.pilots import first_start, line_up, pilots
from systems.resources import resource

_SPACING = 40


def _place(setup: Setup) -> None:
    lesson: Lesson = setup.options["lesson"]
    if start := lesson.start:
        ground = resource(HeightField).surface_at(start.place.x, start.place.z)
        if start.place.y <= ground:
            raise UserError(f"the lesson {lesson.name!r} starts inside a hill that is {ground:.0f} m high")
        airframe = esper.try_component(pilots()[0], Airframe)
        speed = start.speed or (airframe.cruise_speed if airframe else first_start().speed)
        line_up(Spawn(start.place, start.yaw, speed), right=_SPACING)


def _by_hand(feature: Feature) -> Feature:
    """The instructor demonstrates with the player's controls, so the feature's own pilot keeps off."""
    return replace(
        feature,
        build=lambda setup: feature.build(replace(setup, options={**setup.options, "pilot": "player"})),
    )


_START = Feature("lesson_start", build=_place, controls=(RESTART,))
_SKY = (WEATHER, TIME_OF_DAY)
_ENDINGS = (CRASHES, SOLID, WRECKAGE, EFFECTS, INSTRUMENTS)

WAYS: dict[Way, tuple[Feature, ...]] = {
    "buttons": (
        *(ISLAND_GROUND, TIMED_FLIGHT, _START, AEROBATICS, *_SKY),
        *(COCKPIT_CAMERAS, SMOKE, PAINT, ISLAND_TRAFFIC, *_ENDINGS),
    ),
    "arcade": (
        *(ISLAND_GROUND, _START, ARCADE_FLIGHT, AEROBATICS, *_SKY),
        *(FOLLOW_CAMERAS, PAINT, ISLAND_TRAFFIC, *_ENDINGS),
    ),
    "real": (
        *(ISLAND_GROUND, REAL_FLIGHT, _START, LANDING_AIDS, WIND, *_SKY, SOARING),
        *(FOLLOW_CAMERAS, AUTOPILOT, PAINT, *_ENDINGS),
    ),
    "contest": (
        *(CONTEST_GROUND, contest.FLIGHT, contest.UNASSISTED, contest.MANEUVERS, _by_hand(PROGRAMME)),
        *(contest.CONTEST_SMOKE, PAINT, contest.CONTEST_WIND, TIME_OF_DAY, contest.CAMERAS),
        *(CRASHES, WRECKAGE, EFFECTS, INSTRUMENTS),
    ),
    "dogfight": (
        *(BATTLE_GROUND, BATTLE, dogfight.FLIGHT, dogfight.BY_RING, WIND, *_SKY),
        *(dogfight.FIGURES, dogfight.RING_CAMERAS, CRASHES, WRECKAGE, EFFECTS, combat(), DAMAGE_DIRECTION),
        _by_hand(FIGHTING),
    ),
}
#: The mode whose keys each way shares.
KEYS_FROM = {
    "buttons": "simulator",
    "arcade": "island",
    "real": "island",
    "contest": "island",
    "dogfight": "dogfight",
}
#: What a lesson has unless it says otherwise.
USUAL_OPTIONS = {
    "buttons": ("camera=chase", "solid=on"),
    "arcade": ("solid=on",),
    "real": ("assist=on", "start=strip", "solid=on"),
    "contest": ("help=some",),
    "dogfight": (),
}
#: The school has its own use for these, or the instructor cannot teach with them.
_NOT_OFFERED = {"pilot", "stand_in", "practice", "steering"}


def options_of(way: Way) -> Mapping[str, Option]:
    return {key: option for feature in WAYS[way] for key, option in feature.options.items()}


def offered_keys(way: Way) -> list[str]:
    return [key for key in options_of(way) if key not in _NOT_OFFERED]


def _for(way: Way, feature: Feature) -> Feature:
    """The lesson sets its options, names the round, and saves what is earned."""
    return replace(
        feature,
        when=lambda chosen: chosen["lesson"].way == way and feature.when(chosen),
        options={},
        title=Feature.title,
        task_key=Feature.task_key,
        score_text=Feature.score_text,
    )


def variant_of(way: str) -> str:
    return f"lessons: {way}"


WAY_FEATURES = tuple(
    _for(way, feature)
    for way, features in WAYS.items()
    for feature in (Feature("way", variant=variant_of(way)), *features)
)
