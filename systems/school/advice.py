"""What the instructor would do with a player's controls, for each way of flying."""

import math

import esper

from components.aerobatics import Maneuver
from components.combat import Guns
from components.commands import Commands
from components.contest import Contestant, Programme
from components.dogfight import Record, Ring
from components.gates import Gate
from components.lessons import NO_ADVICE, Advice, FlyFigure, Land, Pupil, Reach, Step, Way
from components.motion import Pose, Velocity
from components.real_flight import Assist, Strip, WinchCable
from components.space import (
    GRAVITY,
    UP,
    attitude_of,
    clamp,
    heading_vector,
    pitch_of,
    wrapped,
    yaw_of,
)
from components.tuning.arcade_flight import ArcadeTuning
from systems.autopilot.cockpit import Cockpit
from systems.contest.caller import degrees_of
from systems.contest.help import stick_for
from systems.dogfight.gunnery import lead_on, range_of
from systems.dogfight.steering import living_target
from systems.dogfight.touch import is_on_target
from systems.maneuvers.bank_left import BankLeft
from systems.resources import resource
from systems.school.courses import Guidance, course_for, is_powered

#: Errors that are worth a word: degrees of track, degrees of climb, and shares of the throttle.
_TRACK_ERROR = 4
_CLIMB_ERROR = 2
_THROTTLE_ERROR = 0.2
#: What a turn and a pull will have come to after so many seconds counts as done.
_TURN_LEAD = 1.0
_PITCH_LEAD = 0.4
#: A press of up or down changes the height by 15 m.
_WORTH_A_PITCH = 8
_ROTATE = 1.15
#: Nearer than so many metres, no turn brings the guns to a target that stands still.
_ROOM_TO_TURN = 520
#: The degrees that the ring goes on while a person lets go.
_RING_COASTING = 22
#: Before the judges, it lets go so many degrees before the end of a move.
_LETTING_GO = 2
#: Degrees by which the nose is to go down in a stall.
_UNSTALLING = 8
#: A press is asked for so many seconds before it is due.
_REACTION = 0.35
#: It fires at a fighter within this share of the guns' range.
_CLOSE = 0.55


def advice_for(entity: int, pupil: Pupil, way: Way, step: Step) -> Advice:
    maneuver = esper.try_component(entity, Maneuver)
    if way == "contest":
        return _for_the_judges(entity)
    if maneuver and maneuver.name:
        return NO_ADVICE
    if isinstance(step.goal, FlyFigure):
        return _press(step.goal.maneuver)
    if way == "dogfight":
        return _in_a_fight(entity)
    if way == "buttons":
        return _by_buttons(entity, step.goal.ring) if isinstance(step.goal, Reach) else NO_ADVICE
    course = course_for(entity, pupil, step)
    if way == "arcade":
        return _by_arcade_stick(entity, course)
    cockpit = Cockpit(entity)
    if cockpit.wheels.on_ground:
        return _roll_out(cockpit, course) if isinstance(step.goal, Land) else _take_off(cockpit)
    return _in_real_air(cockpit, course)


def _press(button: str) -> Advice:
    return Advice({}, {button: 3}, button)


def _urges(**errors: float) -> dict[str, float]:
    """From each axis's signed urge, that of the half of it that is wanted."""
    return {axis + ("+" if error > 0 else "-"): abs(error) for axis, error in errors.items()}


def _by_buttons(entity: int, ring: Gate) -> Advice:
    """A bank is due when its end will leave the aircraft pointing at the ring."""
    pose = esper.component_for_entity(entity, Pose)
    speed = esper.component_for_entity(entity, Velocity).linear.length()
    ahead = heading_vector(attitude_of(pose.orientation).yaw)
    offset = ring.centre - pose.position
    right = offset.dot(ahead.cross(UP))
    turn = math.radians(BankLeft.turn)
    radius = speed * BankLeft.duration / turn
    sideways = radius * (1 - math.cos(turn))
    wait = math.inf
    if abs(right) > 0.6 * sideways:
        straight = (abs(right) - sideways) / math.tan(turn)
        wait = (offset.dot(ahead) - radius * math.sin(turn) - straight) / speed
    bank = "bank_right" if right > 0 else "bank_left"
    if wait <= 0:
        return _press(bank)
    if wait <= _REACTION:
        return Advice({}, {bank: 3})
    if abs(offset.y) > _WORTH_A_PITCH and wait > BankLeft.duration + 1:
        return _press("pitch_up" if offset.y > 0 else "pitch_down")
    return Advice({}, {}, coming=(bank, wait)) if wait < math.inf else NO_ADVICE


def _by_arcade_stick(entity: int, course: Guidance) -> Advice:
    yaw, pitch, roll = attitude_of(esper.component_for_entity(entity, Pose).orientation)
    tuning = resource(ArcadeTuning)
    # Coming out of a bank takes it this much further round.
    right = wrapped(yaw + tuning.turn_per_roll * roll * (0.3 + abs(roll) / 60) - course.track)
    rise = course.climb - pitch * 0.5
    axes = {"stick_x": clamp(right / 12, -1, 1), "stick_y": clamp(-course.climb / tuning.steepest, -1, 1)}
    return Advice(axes, _urges(stick_x=right / _TRACK_ERROR, stick_y=-rise / (1.5 * _CLIMB_ERROR)))


def _steering(cockpit: Cockpit, track: float) -> float:
    """On the ground: degrees to the right."""
    return wrapped(attitude_of(cockpit.pose.orientation).yaw + 0.4 * cockpit.velocity.angular.y - track)


def _take_off(cockpit: Cockpit) -> Advice:
    strip = resource(Strip)
    aside = (cockpit.pose.position - strip.centre).dot(heading_vector(strip.yaw).cross(UP))
    right = _steering(cockpit, strip.yaw + clamp(aside / 2, -5, 5))
    is_ready = cockpit.air.speed > _ROTATE * cockpit.stall_speed
    closed = 1 - cockpit.controls.throttle
    axes = {"stick_x": clamp(right / 8, -1, 1), "stick_y": -0.4 * is_ready, "throttle_rate": 1}
    return Advice(
        axes, _urges(stick_x=right / _TRACK_ERROR, stick_y=-2 * is_ready, throttle_rate=20 * closed)
    )


def _roll_out(cockpit: Cockpit, course: Guidance) -> Advice:
    right = _steering(cockpit, course.track)
    urges = _urges(stick_x=right / (2 * _TRACK_ERROR), throttle_rate=-30 * cockpit.controls.throttle)
    return Advice({"stick_x": clamp(right / 8, -1, 1), "throttle_rate": -1}, urges | {"brake": 1.5}, "brake")


def _in_real_air(cockpit: Cockpit, course: Guidance) -> Advice:
    motion = cockpit.velocity.linear
    rates = cockpit.velocity.angular
    controls = cockpit.controls
    roll = attitude_of(cockpit.pose.orientation).roll
    cable = esper.try_component(cockpit.entity, WinchCable)
    if cable and cable.hooked:
        course = Guidance(resource(Strip).yaw, pitch_of(motion) + rates.x * _PITCH_LEAD, math.inf)
    turning = math.degrees(GRAVITY * math.tan(math.radians(clamp(roll, -60, 60))) / max(motion.length(), 10))
    right = wrapped(yaw_of(motion) + turning * _TURN_LEAD - course.track)
    climb = course.climb
    if course.speed != 0 and is_powered(cockpit.entity) and not (cable and cable.hooked):
        climb = min(climb, 1.2 * (cockpit.air.speed - 1.2 * cockpit.stall_speed))
    rise = climb - pitch_of(motion) - (rates.x - abs(turning * math.sin(math.radians(roll)))) * _PITCH_LEAD
    if cockpit.is_stalled and course.speed != 0:
        rise = -_UNSTALLING
    power = _throttle_for(cockpit, course) - controls.throttle if is_powered(cockpit.entity) else 0
    axes = {
        "stick_x": clamp(right / 18, -0.8, 0.8),
        "stick_y": clamp(-rise / 4, -1, 1),
        "throttle_rate": clamp(8 * power, -1, 1),
    }
    if not esper.component_for_entity(cockpit.entity, Assist).on:
        axes["stick_x"] = clamp(0.03 * (roll + clamp(2 * right, -30, 30)) + 0.008 * rates.z, -1, 1)
        axes["stick_y"] = clamp(-0.09 * rise, -1, 1)
    care = 2 if course.is_exact else 1
    urges = _urges(
        stick_x=care * right / _TRACK_ERROR,
        stick_y=-care * rise / _CLIMB_ERROR,
        throttle_rate=power / _THROTTLE_ERROR * (8 if course.speed in (0, math.inf) else 1),
    )
    if course.flap_notch in (None, controls.flap_notch) or not cockpit.airframe.wing.has_flaps:
        return Advice(axes, urges)
    flaps = "flaps_down" if course.flap_notch > controls.flap_notch else "flaps_up"
    return Advice(axes, urges | {flaps: 1.6}, flaps)


def _throttle_for(cockpit: Cockpit, course: Guidance) -> float:
    if course.speed is None:
        is_slow = cockpit.air.speed < 1.6 * cockpit.stall_speed
        return 1 if course.climb > 2 or is_slow else cockpit.controls.throttle
    if course.speed in (0, math.inf):
        return min(course.speed, 1)
    slope = math.sin(math.radians(course.climb))
    wanted = cockpit.drag() + GRAVITY * slope + 0.3 * (course.speed - cockpit.air.indicated)
    return clamp(cockpit.throttle_for(wanted), 0, 1)


def _for_the_judges(entity: int) -> Advice:
    """The stick goes as the caller says, and comes back between two moves. The caller does the prompting."""
    cue = esper.component_for_entity(entity, Contestant).cue
    if cue is None or cue.obstacle or cue.wait > 0:
        return NO_ADVICE
    move = resource(Programme).plans[cue.figure].moves[cue.move]
    if abs(degrees_of(move)) - cue.done < _LETTING_GO:
        return NO_ADVICE
    stick = stick_for(move)
    return Advice({"stick_x": -stick.left * (cue.side if cue.done > 30 else 1), "stick_y": -stick.pull}, {})


def _in_a_fight(entity: int) -> Advice:
    ring = esper.try_component(entity, Ring)
    target = living_target(entity)
    aim = lead_on(entity, target) if target else None
    if ring is None or aim is None:
        return NO_ADVICE
    x, y, z = ring.frame.conjugate().xform(aim)
    right = math.degrees(math.atan2(x, -z))
    above = math.degrees(math.atan2(y, math.hypot(x, z)))
    is_still = not esper.component_for_entity(target, Velocity).linear.length()
    if is_still and aim.length() < _ROOM_TO_TURN and math.hypot(right, above) > 35:
        return NO_ADVICE
    axes = {"stick_x": clamp(right / 10, -1, 1), "stick_y": clamp(-above / 10, -1, 1)}
    held = esper.component_for_entity(entity, Commands).axes
    coasting = _RING_COASTING * ring.push
    urges = _urges(
        stick_x=(right - coasting * held["stick_x"]) / 8, stick_y=(-above - coasting * held["stick_y"]) / 8
    )
    reach = range_of(esper.component_for_entity(entity, Guns).mounted[0].weapon)
    is_close = aim.length() < reach * (_CLOSE if esper.has_component(target, Record) else 1)
    if is_close and is_on_target(entity):
        return Advice(axes, urges | {"fire": 3}, "fire")
    return Advice(axes, urges)
