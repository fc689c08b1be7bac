"""Watches each kind of goal being flown. A goal waits at `yield` for a tick, and returns its faults."""

import math
from collections.abc import Generator

import esper

from components.aerobatics import Maneuver
from components.autopilot import Autopilot
from components.combat import Health
from components.contest import Contestant, Programme
from components.dogfight import Battle, Record
from components.hud import Message
from components.lessons import FlyFigure, FlySequence, HoldBands, Land, Pupil, Reach, ShootDown, Step
from components.motion import LastPose, Pose, Velocity
from components.real_flight import Landing, Strip, Wheels
from components.scoring import Score
from components.space import TICK, clamp
from systems.aerobatics.catalogue import Catalogue
from systems.gates.judging import seen_from
from systems.landing_aids.slope import nearer_end, offset_from
from systems.resources import resource
from systems.school.bands import is_within
from systems.seats.hud import notify

#: By the id of a message, the share of a step's points that each fault costs.
type Faults = dict[str, float]
type Watching = Generator[None, None, Faults]

#: A ring that is passed within so many of its radii has been missed. Further off, the pupil may yet come.
_MISSED_WITHIN = 8
_STOPPED = 1
#: The autopilot's refusals that no more height or speed would mend.
_NEVER = ("cannot_", "too_little_rudder", "nose_off_path")
#: The share of rounds that may miss for nothing, and that which costs the most.
_MISSES_AT_TARGETS = (0.6, 0.95)
_MISSES_IN_BATTLE = (0.9, 0.99)


class FailedError(Exception):
    """It ends the lesson."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason.id)
        self.reason = reason


def cost(amount: float, free: float, worst: float, most: float) -> float:
    """Nothing up to `free`, and rising evenly to `most` at `worst`."""
    return most * clamp((amount - free) / (worst - free), 0, 1)


def watch(entity: int, step: Step) -> Watching:
    match step.goal:
        case Reach() as goal:
            return _reach(entity, goal)
        case HoldBands() as goal:
            return _hold(entity, goal, step)
        case Land() as goal:
            return _land(entity, goal)
        case FlyFigure() as goal:
            return _fly_figure(entity, goal)
        case FlySequence():
            return _fly_sequence(entity)
        case ShootDown() as goal:
            return _hit(entity, goal)


def _reach(entity: int, goal: Reach) -> Watching:
    ring = goal.ring
    while True:
        yield
        before = seen_from(ring, esper.component_for_entity(entity, LastPose).position)
        now = seen_from(ring, esper.component_for_entity(entity, Pose).position)
        off = math.hypot(now.x, now.y) / (ring.width / 2)
        if (before.z > 0) != (now.z > 0) and off <= 1:
            return {"fault_wide": cost(off, 0.3, 1, 0.55)}
        if before.z > 0 >= now.z and off < _MISSED_WITHIN:
            sideways = "left" if now.x > 0 else "right"
            upways = "below" if now.y > 0 else "above"
            notify(entity, Message(f"missed_{sideways if abs(now.x) > abs(now.y) else upways}"))
            return {"fault_missed": 1}


def _hold(entity: int, goal: HoldBands, step: Step) -> Watching:
    pupil = esper.component_for_entity(entity, Pupil)
    breaks = 0
    while pupil.held < goal.seconds:
        yield
        if all(is_within(entity, band) for band in step.bands):
            pupil.held += TICK
        else:
            breaks += pupil.held > 0.5
            pupil.held = 0
    return {"fault_breaks": cost(breaks, 0, 3, 0.45)}


def _land(entity: int, goal: Land) -> Watching:
    """The first touch counts, unless the pupil flies off again and makes another landing."""
    wheels = esper.component_for_entity(entity, Wheels)
    landing = esper.component_for_entity(entity, Landing)
    landing.grade = None
    judged = None
    short = 0.0
    while not (judged and wheels.on_ground and _speed_of(entity) < _STOPPED):
        yield
        if landing.grade and (landing.sink, landing.off_centre) != judged:
            judged = landing.sink, landing.off_centre
            place = esper.component_for_entity(entity, Pose).position
            motion = esper.component_for_entity(entity, Velocity).linear
            short = offset_from(
                nearer_end(place - motion.normalized() * resource(Strip).half_length), place
            ).short
    if landing.off_centre is None:
        raise FailedError(Message("off_the_strip"))
    return {
        "fault_hard": cost(landing.sink, 1.1, 3.2, 0.35),
        "fault_off_centre": cost(landing.off_centre, 3, 16, 0.2),
        "fault_short" if short > 0 else "fault_long": cost(abs(short), goal.spot, goal.spot + 130, 0.3),
    }


def _speed_of(entity: int) -> float:
    return esper.component_for_entity(entity, Velocity).linear.length()


def _fly_figure(entity: int, goal: FlyFigure) -> Watching:
    maneuver = esper.component_for_entity(entity, Maneuver)
    catalogue = resource(Catalogue)
    if goal.maneuver not in catalogue.systems:
        raise FailedError(Message("no_such_figure", name=goal.maneuver))
    wrong = 0
    while True:
        before = maneuver.name
        yield
        autopilot = esper.try_component(entity, Autopilot)
        if (
            before == goal.maneuver
            and autopilot
            and autopilot.refusal
            and autopilot.refusal.id.startswith(_NEVER)
        ):
            raise FailedError(autopilot.refusal)
        if before == goal.maneuver != maneuver.name and _was_whole(entity, maneuver):
            return {"fault_wrong_figure": cost(wrong, 0, 2, 0.5)}
        if (
            maneuver.aerobatic
            and maneuver.name not in (before, goal.maneuver)
            and maneuver.name in catalogue.systems
        ):
            wrong += 1
            notify(entity, Message("not_that_figure", figure=catalogue.systems[goal.maneuver].message))


def _was_whole(entity: int, maneuver: Maneuver) -> bool:
    """In real air the pupil may have taken over before it began."""
    autopilot = esper.try_component(entity, Autopilot)
    return not maneuver.failed and (autopilot is None or autopilot.entered)


def _fly_sequence(entity: int) -> Watching:
    while not esper.component_for_entity(entity, Score).outcome:
        yield
    programme = resource(Programme)
    marks = esper.component_for_entity(entity, Contestant).marks
    total = sum(figure.k for figure in programme.figures)
    zeros = sum(programme.figures[mark.figure].k for mark in marks if not mark.value) / total
    return {"fault_zeros": zeros, "fault_judges": max(1 - programme.percent_of(marks) / 100 - zeros, 0)}


def _hit(entity: int, goal: ShootDown) -> Watching:
    record = esper.component_for_entity(entity, Record)
    score = esper.component_for_entity(entity, Score)
    wanted = record.kills + goal.kills if goal.kills else math.inf
    hits = record.hits
    fired = record.fired
    health = esper.component_for_entity(entity, Health)
    had = health.points
    while record.kills < wanted and score.outcome != "won":
        if score.outcome:
            raise FailedError(resource(Battle).failure or Message("fate_shot"))
        yield
    misses = 1 - (record.hits - hits) / max(record.fired - fired, 1)
    return {
        "fault_aim": cost(misses, *(_MISSES_AT_TARGETS if goal.kills else _MISSES_IN_BATTLE), 0.3),
        "fault_damage": cost((had - health.points) / health.most, 0.15, 1, 0.3),
    }
