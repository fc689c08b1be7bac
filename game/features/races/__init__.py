"""Ring races against the clock. It goes before the feature that flies the aircraft, as it sets the start."""

from dataclasses import replace
from typing import Any

import esper

from components.gates import GateCourse
from components.motion import Spawn
from components.races import Course, Race, medal_within
from components.scoring import Score
from components.space import Vector, yaw_of
from components.terrain import HeightField
from game.features.gates.records import GATE_CHANNEL, gate_fields
from game.features.races.courses import COURSES, chosen_course, find_course, offered_courses, race_name
from game.features.races.medals import medal_times
from game.features.races.times import BEST_TIMES, best_splits, best_time
from game.files.options import Chosen, Option
from game.files.progress import ProgressFile
from game.files.schema import load_value
from game.rounds.feature import Feature
from game.rounds.music import Music
from game.rounds.setup import Setup
from systems.music import task_progress
from systems.phases import Phase, add_systems
from systems.pilots import equip, first_start, line_up, pilots
from systems.races import RingJudge, lifted, rings_of, with_clear_legs
from systems.resources import add_resource, resource
from systems.scoring import ScoreKeeping

_START_CLEARANCE = 25
_SPACING = 15


def _start_of(course: Course, usual: Spawn, terrain: HeightField) -> Spawn:
    if course.start is None:
        return replace(usual, fixed=True)
    place = lifted(course.start, _START_CLEARANCE, terrain)
    return Spawn(place, yaw_of(Vector(*course.rings[0]) - place), usual.speed, fixed=True)


def route_of(course: Course, usual: Spawn, terrain: HeightField) -> tuple[Spawn, GateCourse]:
    """Its start and its rings, as they stand over some ground."""
    start = _start_of(course, usual, terrain)
    # A user's own course may be meant to go round a hill, so its rings stay where they are.
    if course.name in COURSES.built_in():
        course = with_clear_legs(course, start.position, terrain)
    return start, rings_of(course, start.position, terrain)


def _build(setup: Setup) -> None:
    course: Course = setup.options["course"]
    start, rings = route_of(course, first_start(), resource(HeightField))
    line_up(start, right=_SPACING)
    best = load_value(list[float], setup.carried.get("best_splits", []), "best_splits")
    for entity in pilots():
        equip(
            entity,
            Race(course, best, medal_times(setup.options)),
            Score(race_name(setup.options), len(course.rings)),
        )
    add_resource(rings)
    add_systems(Phase.SCORING, RingJudge(), ScoreKeeping())


def _trace(entity: int) -> dict[str, Any]:
    race = esper.component_for_entity(entity, Race)
    score = esper.component_for_entity(entity, Score)
    return {
        "passed": len(race.splits),
        "total": score.total,
        "ring": gate_fields(score),
        "splits": list(race.splits),
        "outcome": score.outcome,
        "medal": medal_within(race.splits[-1], race.medal_times) if score.outcome else None,
    }


def _carry(progress: ProgressFile, chosen: Chosen) -> dict[str, Any]:
    race = race_name(chosen)
    is_comparable = best_time(progress, race, chosen["course"]) is not None
    return {"best_splits": best_splits(progress, race) if is_comparable else []}


RACES = Feature(
    "races",
    needs=("ground",),
    build=_build,
    options={
        "course": Option(
            None,
            label="Course",
            find=find_course,
            list_offers=offered_courses,
            loader=COURSES,
            not_with="terrain",
        )
    },
    when=chosen_course,
    corrections=("a built-in course's rings are raised where a leg would meet the ground",),
    messages={
        "ring": "Ring {number} of {total}",
        "race_clock": "{seconds:short_clock}",
        "ring_missed": "Missed: go round again",
        "split": "{seconds:clock}",
        "split_and_gap": "{seconds:clock}   {gap:+z.2f}",
    },
    trace=_trace,
    view=f"{__name__}.view:VIEW",
    music=Music("race", task_progress),
    channels=(GATE_CHANNEL,),
    title=lambda chosen: chosen["course"].title,
    task_key=lambda chosen: chosen["course"].layout,
    saved=BEST_TIMES,
    carry=_carry,
)
