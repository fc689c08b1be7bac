"""A ring race's entities and systems, for either kind of flight."""

from typing import Any

import esper

from components.challenge import Course, GateCourse, Race, Score
from components.motion import Spawn
from components.space import Vector, attitude_of, facing
from components.terrain import HeightField
from game.files.content.courses import COURSES
from game.modes.island.options import race_name
from game.modes.mode import Setup
from systems.challenges.race import RingJudge, lifted, rings_of, with_clear_legs
from systems.challenges.scoring import ScoreKeeping
from systems.flight.restart import motion_at
from systems.phases import Phase, add_systems
from systems.queries import any_of, the
from systems.replay.ghost import GhostFlight

_START_CLEARANCE = 25


def start_of(course: Course, usual: Spawn) -> Spawn:
    if course.start is None:
        return usual
    place = lifted(course.start, _START_CLEARANCE, the(HeightField))
    return Spawn(place, attitude_of(facing(Vector(*course.rings[0]) - place)).yaw, usual.speed)


def build(setup: Setup, course: Course, start: Spawn) -> None:
    name = race_name(setup.options)
    race = Race(course, setup.best_splits.get(f"island/{name}", []))
    terrain = the(HeightField)
    # A user's own course may be meant to go round a hill, so its rings stay where they are.
    if course.name in COURSES.built_in():
        course = with_clear_legs(course, start.position, terrain)
    esper.create_entity(race, rings_of(course, start.position, terrain), Score(name, len(course.rings)))
    add_systems({Phase.HUD_STATE: [RingJudge(), ScoreKeeping()]})
    if setup.ghost:
        # With no `Velocity`, it is nothing to the rules.
        esper.create_entity(setup.ghost, *motion_at(start)[:2])
        add_systems({Phase.HUD_STATE: [GhostFlight()]})


def trace() -> dict[str, Any]:
    if race := any_of(Race):
        score = the(Score)
        ring = None if score.outcome else the(GateCourse).gates[len(race.splits)]
        return {
            "passed": len(race.splits),
            "total": score.total,
            "ring": ring and dict(zip(("x", "y", "z", "yaw"), (*ring.centre, ring.yaw), strict=True)),
            "splits": list(race.splits),
            "outcome": score.outcome,
            "medal": race.course.medal_for(race.splits[-1]) if score.outcome else None,
        }
    return {}
