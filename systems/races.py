"""A ring race: rings in order, split times and the clock."""

import math
from dataclasses import replace

import esper

from components.gates import Gate, GateCourse
from components.hud import Message
from components.motion import Clock, LastPose, Pose
from components.races import Course, Race
from components.scoring import Score
from components.space import TICK, TICKS_PER_SECOND, UP, Vector, yaw_of
from components.terrain import HeightField
from systems.crashes import ground_contact
from systems.gates.judging import next_gate, seen_from
from systems.remote import ticks_flown
from systems.resources import resource
from systems.respawn import has_spawned, is_respawning
from systems.seats.hud import notify, set_objective

_GROUND_GAP = 2
#: A leg that meets the ground is raised until it clears it by this many metres.
_LEG_GAP = 12


def lifted(place: tuple[float, float, float], clearance: float, terrain: HeightField) -> Vector:
    x, y, z = place
    return Vector(x, max(y, terrain.surface_at(x, z) + clearance), z)


def with_clear_legs(course: Course, start: Vector, terrain: HeightField) -> Course:
    """Raises the rings at both ends of any straight leg that meets the ground, and moves no other."""
    places = [start, *(gate.centre for gate in rings_of(course, start, terrain).gates)]
    below = UP * _LEG_GAP
    for end in range(1, len(places)):
        if ground_contact(terrain, places[end - 1], places[end]) is None:
            continue
        while ground_contact(terrain, places[end - 1] - below, places[end] - below) is not None:
            places[end] = places[end] + UP
            if end > 1:  # The start stays where it is.
                places[end - 1] = places[end - 1] + UP
    return replace(course, rings=tuple((x, y, z) for x, y, z in places[1:]))


def rings_of(course: Course, start: Vector, terrain: HeightField) -> GateCourse:
    """Each ring stands clear of the ground, and faces halfway between the way in and the way on."""
    centres = [lifted(ring, course.radius + _GROUND_GAP, terrain) for ring in course.rings]
    legs = [(end - begin).normalized() for begin, end in zip([start, *centres], centres, strict=False)]
    yaws = (yaw_of(inward + onward) for inward, onward in zip(legs, [*legs[1:], legs[-1]], strict=True))
    size = 2 * course.radius
    return GateCourse(tuple(Gate(centre, yaw, size, size) for centre, yaw in zip(centres, yaws, strict=True)))


class RingJudge(esper.Processor):
    def process(self) -> None:
        for entity, (race, score, pose, last) in esper.get_components(Race, Score, Pose, LastPose):
            if has_spawned(entity):
                race.ticks = 0
                race.splits = []
                score.start_tick = resource(Clock).ticks + 1
                continue
            ring = next_gate(score)
            if ring is None or is_respawning(entity):
                continue
            step = ticks_flown(entity)
            before = seen_from(ring, last.position)
            now = seen_from(ring, pose.position)
            if (before.z > 0) != (now.z > 0):
                share = before.z / (before.z - now.z)
                x, y, _ = before + (now - before) * share
                if math.hypot(x, y) <= race.course.radius:
                    _note_split(entity, race, score, (race.ticks + share * step) * TICK)
                elif before.z > 0 and math.hypot(x, y) < race.course.radius * 5:
                    notify(entity, Message("ring_missed"), 2)
            race.ticks += step
            set_objective(
                entity,
                Message("ring", number=len(race.splits) + 1, total=score.total),
                Message("race_clock", seconds=int(race.ticks) // TICKS_PER_SECOND),
            )


def _note_split(entity: int, race: Race, score: Score, seconds: float) -> None:
    if len(race.best_splits) == score.total:
        gap = seconds - race.best_splits[len(race.splits)]
        notify(entity, Message("split_and_gap", seconds=seconds, gap=gap), 2)
    else:
        notify(entity, Message("split", seconds=seconds), 2)
    race.splits.append(seconds)
    score.results.append(True)
    score.seconds = seconds
    score.task_ticks = 0
