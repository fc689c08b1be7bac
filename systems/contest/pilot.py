"""The autopilot flies a sequence: it waits for speed and place, flies each move, and takes breaks."""

import math
from collections.abc import Callable, Generator

from components.autopilot import Task
from components.contest import Contestant, FigurePlan, Move, Programme, Roll
from components.judging import AerobaticBox
from components.sequences import Custom, Turn
from components.space import (
    FORWARD,
    GRAVITY,
    TICK,
    UP,
    Quaternion,
    attitude_of,
    clamp,
    heading_vector,
    orientation_of,
    wrapped,
)
from systems.autopilot.cockpit import CannotFlyError, Cockpit
from systems.autopilot.control import hold_speed
from systems.autopilot.steering import level_off, steer
from systems.contest import energy
from systems.contest.energy import LinePlan
from systems.contest.entries import metres_to_start, obstacle_to
from systems.contest.hands import Hands
from systems.contest.moves import frame_after_move
from systems.sequences.geometry import orientation_at

#: A break is a circuit at about this many metres a second, and ends with a straight run of so many metres.
_CIRCUIT_SPEED = 52
_RUN_IN = 750
#: Metres a second beyond which it begins no further roll on a down line.
_FASTEST_DIVE = 95
#: In degrees. Anything steeper would be taken for a figure.
_CLIMB = 13
#: A heading within so many degrees of one of the box's axes is brought on to it.
_NEARLY_SQUARE = 13
_BANK = 58
_BANK_BEFORE_TURN = 26
#: The level flight before a figure begins this many seconds short of its start.
_SETTLING = 2.5
#: The least of it, after the judge has seen the last figure end.
_ENTRY_SECONDS = 0.4


def fly_sequence(cockpit: Cockpit, contestant: Contestant, programme: Programme) -> Task:
    hands = Hands(cockpit)
    box = programme.box
    index = contestant.due
    while index < len(programme.plans) and not contestant.put_back_ticks:
        plan = programme.plans[index]
        if not (yield from _run_in(hands, plan, box)):
            yield from _take_break(hands, plan)
            yield from _run_in(hands, plan, None)
        try:
            yield from _fly_figure(hands, plan, box)
        except CannotFlyError:
            yield from level_off(cockpit, None, _CIRCUIT_SPEED)
        following = programme.plans[min(index + 1, len(programme.plans) - 1)]
        yield from _fly_on(hands, following.speed, lambda: contestant.has_begun)
        index = contestant.due
    while True:
        steer(cockpit, attitude_of(cockpit.path_frame).yaw + 45, 0)
        hold_speed(cockpit, _CIRCUIT_SPEED)
        yield


def _fly_on(hands: Hands, speed: float, goes_on: Callable[[], bool]) -> Task:
    """Level, whichever way up it is, and square to the box if it is nearly so."""
    yaw, _, roll = attitude_of(hands.cockpit.path_frame)
    square = round(yaw / 90) * 90
    frame = orientation_of(square if abs(yaw - square) < _NEARLY_SQUARE else yaw, 0, 180 * round(roll / 180))
    while goes_on():
        hands.hold_level(frame, speed)
        yield


def _run_in(hands: Hands, plan: FigurePlan, box: AerobaticBox | None) -> Generator[None, None, bool]:
    """False if it finds that it must take a break. Without a box, it flies on whatever comes."""
    frame = orientation_at(plan.figure.entry)
    seconds = 0.0
    while seconds < _ENTRY_SECONDS or metres_to_start(hands.cockpit, plan) > 0:
        if box and obstacle_to(hands.cockpit, plan, box):
            return False
        hands.hold_level(frame, plan.speed)
        seconds += TICK
        yield
    return True


def _fly_figure(hands: Hands, plan: FigurePlan, box: AerobaticBox) -> Task:
    cockpit = hands.cockpit
    frame = orientation_at(plan.figure.entry)
    line = LinePlan(0, 1, 0)
    for move in plan.moves:
        line = energy.plan_line(move, frame, cockpit.air.speed, line, cockpit.pose.position.y - box.floor)
        hands.throttle = line.throttle
        yield from _fly_line(hands, frame, move, energy.metres_of(move, line, cockpit.air.speed))
        if isinstance(move.part, Roll) and cockpit.nose.y < -0.5 and cockpit.air.speed > _FASTEST_DIVE:
            raise CannotFlyError("too_fast")  # A zero is better than losing the wings.
        yield from hands.fly(move, frame)
        frame = frame_after_move(frame, move)


def _fly_line(hands: Hands, frame: Quaternion, move: Move, metres: float) -> Task:
    cockpit = hands.cockpit
    along = frame.xform(FORWARD)
    start = cockpit.pose.position
    while (cockpit.pose.position - start).dot(along) < metres and not energy.is_spent(
        move, frame, cockpit.air.speed
    ):
        hands.hold(frame)
        yield


def _take_break(hands: Hands, plan: FigurePlan) -> Task:
    """Round and back to the figure's start, gently enough for the judge to see that it is no figure."""
    cockpit = hands.cockpit
    inverted = plan.figure.entry.inverted
    yield from level_off(cockpit, None, _CIRCUIT_SPEED, inverted)
    bank = _BANK_BEFORE_TURN if isinstance(plan.moves[0].part, Turn | Custom) else _BANK
    speed = min(_CIRCUIT_SPEED, max(plan.speed, 42)) if bank == _BANK else 42
    radius = speed**2 / (GRAVITY * math.tan(math.radians(bank)))
    # The height beyond the start's is spent on speed in the run.
    height = plan.start.y + max(plan.speed**2 - speed**2, 0) / (2 * GRAVITY) * 0.45
    direction = plan.figure.entry.direction
    ahead = heading_vector(direction)
    right = ahead.cross(UP)
    aside = (cockpit.pose.position - plan.start).dot(right)
    side = math.copysign(1, aside)
    first_turn = side if abs(aside) > 3 * radius else -side  # Away from the line, unless it is far off.

    def fly(course: float, off_line: float, height: float, speed: float) -> None:
        joining = clamp(math.degrees(math.atan(off_line / radius)) * 1.5, -80, 80)
        steepest_dive = clamp(_CLIMB - (cockpit.air.speed - speed), -_CLIMB / 2, _CLIMB)
        climb = clamp((height - cockpit.pose.position.y) * 0.3, -steepest_dive, _CLIMB)
        steer(cockpit, course + joining, climb, bank, inverted, strictly=bank != _BANK)
        hold_speed(cockpit, speed)

    while cockpit.course.dot(ahead) > 0:
        fly(attitude_of(cockpit.path_frame).yaw + 90 * first_turn, 0, height, speed)
        yield
    while (offset := cockpit.pose.position - plan.start).dot(ahead) > -_RUN_IN:
        fly(direction + 180, side * 2 * radius - offset.dot(right), height, speed)
        yield
    while abs(cockpit.pose.position.y - height) > 60:
        fly(attitude_of(cockpit.path_frame).yaw + 90 * side, 0, height, speed)
        yield
    while True:
        offset = cockpit.pose.position - plan.start
        is_lined_up = abs(wrapped(attitude_of(cockpit.path_frame).yaw - direction)) < 30
        if is_lined_up and offset.dot(ahead) > -_SETTLING * cockpit.air.speed:
            break
        wanted = (plan.start.y, plan.speed) if is_lined_up else (height, speed)
        fly(direction, offset.dot(right), *wanted)
        yield
    yield from level_off(cockpit, direction, plan.speed, inverted)
