"""A ring race: rings in order, split times and the clock."""

import math
from dataclasses import replace

import esper

from components.challenge import Course, Gate, GateCourse, Race, Score
from components.hud import Hud, Player, Restart
from components.motion import LastPose, Pose
from components.space import TICK, UP, Vector, attitude_of, facing
from components.terrain import HeightField
from systems.challenges.gates import seen_from
from systems.flight.impact import ground_contact
from systems.flight.messages import post_notice
from systems.queries import the

_GROUND_GAP = 2
#: A leg that meets the ground is raised until it clears it by this many metres.
_LEG_GAP = 12


def clock_text(seconds: float) -> str:
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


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
    yaws = (
        attitude_of(facing(inward + onward)).yaw
        for inward, onward in zip(legs, [*legs[1:], legs[-1]], strict=True)
    )
    size = 2 * course.radius
    return GateCourse(tuple(Gate(centre, yaw, size, size) for centre, yaw in zip(centres, yaws, strict=True)))


class RingJudge(esper.Processor):
    def process(self) -> None:
        score, race, restart = the(Score), the(Race), the(Restart)
        if restart.just_reset:
            race.ticks, race.splits = 0, []
        if score.outcome or restart.under_way or restart.just_reset:
            return
        ring = the(GateCourse).gates[len(race.splits)]
        for _, (_, pose, last, hud) in esper.get_components(Player, Pose, LastPose, Hud):
            before, now = seen_from(ring, last.position), seen_from(ring, pose.position)
            if (before.z > 0) != (now.z > 0):
                share = before.z / (before.z - now.z)
                x, y, _ = before + (now - before) * share
                if math.hypot(x, y) <= race.course.radius:
                    _note_split(race, score, hud, (race.ticks + share) * TICK)
                elif before.z > 0 and math.hypot(x, y) < race.course.radius * 5:
                    post_notice(hud, "Missed: go round again", 2)
            race.ticks += 1
            hud.objective = (
                f"Ring {len(race.splits) + 1} of {score.total}   ·   {clock_text(race.ticks * TICK)[:-3]}"
            )


def _note_split(race: Race, score: Score, hud: Hud, seconds: float) -> None:
    comparable = len(race.best_splits) == score.total
    gap = f"   {seconds - race.best_splits[len(race.splits)]:+z.2f}" if comparable else ""
    race.splits.append(seconds)
    score.results.append(True)
    score.task_ticks = 0
    post_notice(hud, clock_text(seconds) + gap, 2)
