"""A maneuver in real air, from the request to level flight: think it through, gain the speed, and fly it."""

import math
from collections.abc import Generator

import esper

from components.aerobatics import Maneuver
from components.autopilot import Autopilot, Task
from components.space import GRAVITY, TICKS_PER_SECOND, Quaternion, Vector, attitude_of, orientation_of
from components.terrain import HeightField
from systems.aerobatics.figure import traits_of
from systems.aerobatics.parts import Call, give_back
from systems.aerobatics.recovery import InvertedFlight, is_level
from systems.aerobatics.system import ManeuverSystem
from systems.autopilot.cockpit import CannotFlyError, Cockpit
from systems.autopilot.control import hold_speed
from systems.autopilot.figures import fly_motion, guide_for
from systems.autopilot.steering import course_yaw, level_off, pull_up, reach_speed, steer
from systems.autopilot.trial import Plan, find_plan
from systems.resources import resource
from systems.seats.hud import notify

#: Metres that it keeps from the ground in a figure, unless it is begun lower than that.
_CLEARANCE = 25
#: When it judges whether it can still pull out: seconds to react, and the metres to have left.
_REACTION = 0.4
_LAST_METRES = 4
#: A figure is over when the aircraft is fast enough to fly with its nose no more than this many degrees up.
_LEVEL_ATTACK = 4
_LONGEST_SETTLING = 12 * TICKS_PER_SECOND
_REFUSAL_SECONDS = 5
#: What has just passed its trial must not fail in the air, for a gust or a slightly different entry.
_PATIENCE = 2


def perform(cockpit: Cockpit, system: ManeuverSystem) -> Task:
    whole = esper.component_for_entity(cockpit.entity, Maneuver)
    yaw = None
    try:
        end = yield from _enter_and_fly(cockpit, system, whole, None)
        if is_level(end, 45, whole.inverted):
            yaw = attitude_of(end).yaw
    except CannotFlyError as error:
        refusal = error.message(system.message, cockpit.airframe.title)
        esper.component_for_entity(cockpit.entity, Autopilot).refusal = refusal
        notify(cockpit.entity, refusal, _REFUSAL_SECONDS)
        whole.message = ""
        whole.failed = True
        if error.reason == "ground_in_the_way":
            yield from pull_up(cockpit)
    whole.inverted &= not whole.failed
    whole.callout = None
    yield from _settle(cockpit, yaw, whole)
    if whole.inverted and whole.following is None:
        yield from _stay_inverted(cockpit, yaw, whole)


def _enter_and_fly(
    cockpit: Cockpit, system: ManeuverSystem, within: Maneuver, call: Call | None
) -> Generator[None, None, Quaternion]:
    whole = esper.component_for_entity(cockpit.entity, Maneuver)
    whole.message = system.message
    try:
        speed = yield from _enter(cockpit, system, within)
    except CannotFlyError as error:
        error.values.setdefault("figure", system.message)
        raise
    esper.component_for_entity(cockpit.entity, Autopilot).entered = True
    guide = guide_for(cockpit, system, within, speed)
    part = guide.record
    kept = len(whole.borrowed)

    def fly_other(other: Call, caller: Maneuver) -> Generator[None, None, Quaternion]:
        end = yield from _enter_and_fly(cockpit, other.system(), caller, other)
        caller.finished |= whole.failed
        return end

    def goes_on() -> bool:
        whole.message = part.message
        whole.callout = part.callout
        _mind_the_ground(cockpit)
        return not whole.finished and not (call and call.is_cut_short(part, guide.flight()))

    yield from fly_motion(guide, fly_other, goes_on, _PATIENCE)
    give_back(cockpit.entity, whole.borrowed, kept)
    whole.failed |= part.failed
    return guide.orientation


def _enter(cockpit: Cockpit, system: ManeuverSystem, within: Maneuver) -> Generator[None, None, float]:
    """It ends level, the right way up, at the speed that it returns."""
    inverted = traits_of(system).starts_inverted
    # One that is upside down already, and is to begin so, stays so while it thinks.
    stays_inverted = inverted and abs(attitude_of(cockpit.path_frame).roll) > 90
    if cockpit.height < system.height_needed:
        raise CannotFlyError("too_low", needed=system.height_needed)
    yaw = course_yaw(cockpit)
    meanwhile = max(cockpit.air.speed, cockpit.airframe.cruise_speed)
    thinking = find_plan(cockpit, system, within)
    try:
        while True:
            next(thinking)
            steer(cockpit, yaw, 0, inverted=stays_inverted)
            hold_speed(cockpit, meanwhile)
            yield
    except StopIteration as done:
        plan: Plan = done.value
    _check_room(cockpit, plan)
    yield from reach_speed(cockpit, yaw, plan.speed, stays_inverted)
    yield from level_off(cockpit, yaw, plan.speed, inverted)
    _check_room(cockpit, plan)
    return plan.speed


def _check_room(cockpit: Cockpit, plan: Plan) -> None:
    """Lay the trial's path over the ground ahead."""
    terrain = resource(HeightField)
    heading = orientation_of(attitude_of(cockpit.path_frame).yaw)
    places = (cockpit.pose.position + heading.xform(offset) for offset in plan.path)
    lowest = min((terrain.height_of(place) for place in places), default=math.inf)
    if lowest < min(_CLEARANCE, cockpit.height / 2):
        raise CannotFlyError("too_low", needed=math.ceil((cockpit.height + _CLEARANCE - lowest) / 10) * 10)


def _mind_the_ground(cockpit: Cockpit) -> None:
    """Give up while the hardest pull would still clear it."""
    motion = cockpit.velocity.linear
    ahead = cockpit.pose.position + motion * _REACTION
    pull = max(cockpit.lift_range()[1] - GRAVITY, 2 * GRAVITY)
    level_speed = Vector(motion.x, 0, motion.z).length()
    pull_out = motion.length() * (motion.length() - level_speed) / pull if motion.y < 0 else 0
    if ahead.y - pull_out - resource(HeightField).surface_at(ahead.x, ahead.z) < _LAST_METRES:
        raise CannotFlyError("ground_in_the_way")


def _settle(cockpit: Cockpit, yaw: float | None, whole: Maneuver) -> Task:
    cruise = cockpit.airframe.cruise_speed
    yield from level_off(cockpit, yaw, cruise, whole.inverted)
    if whole.failed or whole.following:
        return
    for _ in range(_LONGEST_SETTLING):
        if abs(cockpit.air.attack) < _LEVEL_ATTACK or cockpit.air.speed > 0.97 * cruise:
            break
        steer(cockpit, yaw, 0, inverted=whole.inverted)
        hold_speed(cockpit, cruise)
        yield


def _stay_inverted(cockpit: Cockpit, yaw: float | None, whole: Maneuver) -> Task:
    whole.name = InvertedFlight.name
    whole.message = InvertedFlight.message
    whole.aerobatic = False
    whole.open_ended = True
    whole.finished = False
    while not whole.finished:
        steer(cockpit, yaw, 0, inverted=True)
        hold_speed(cockpit, cockpit.airframe.cruise_speed)
        yield
