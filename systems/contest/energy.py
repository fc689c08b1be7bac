"""Rules of thumb for the aerobat: the speed that each part of a figure needs, and how long a line must be."""

import math
from typing import NamedTuple

from components.contest import Move, Roll
from components.sequences import Bend
from components.space import FORWARD, GRAVITY, UP, Quaternion

#: Radii in metres: of a loop, which is about the tightest that the wing can keep round; of a corner at the
#: bottom of a figure; of one at the top, where gravity helps; and of a turn.
LOOP_RADIUS = 135
_LOW_RADIUS = 125
_HIGH_RADIUS = 70
TURN_RADIUS = 145
#: Metres a second: the least over the top of a loop, and the limits of any entry.
_OVER_THE_TOP = 36
SLOWEST = 34
FASTEST = 86
SLOWEST_ROLL = 29
#: In g: what full throttle gains over drag at a standstill, and what a hard pull loses.
_STATIC_GAIN = 0.62
_PULL_LOSS = 0.04
#: Metres a second: the speed at which full throttle gains nothing, and that at which idling loses 1 g.
_LEVEL_SPEED = 99
_DRAG_SPEED = 190
#: Metres that a line keeps above the floor.
_CLEARANCE = 45
#: Degrees a second, and seconds.
ROLL_RATE = 170
_SNAP_RATE = 300
PAUSE = 0.3
_ROLL_EASING = 0.25
_SHORTEST_LINE = 1.3
#: A line that would be longer at full throttle, in metres, is flown at idle.
_LONGEST_CLIMB = 260


class LinePlan(NamedTuple):
    metres: float
    throttle: float
    #: The airspeed that it will have by then.
    speed: float


def is_round(bend: Bend, frame: Quaternion) -> bool:
    """A corner, and the top of a humpty bump, are flown as tightly as may be."""
    return abs(bend.degrees) > 180 or (abs(bend.degrees) == 180 and frame.xform(FORWARD).y < 0.9)


def radius_of(bend: Bend, frame: Quaternion) -> float:
    if is_round(bend, frame):
        return LOOP_RADIUS
    halfway = math.radians(abs(bend.degrees) / 2)
    inward = frame.xform(UP).y * math.copysign(1, bend.degrees)
    is_low = inward * math.cos(halfway) - frame.xform(FORWARD).y * math.sin(halfway) > 0
    return _LOW_RADIUS if is_low else _HIGH_RADIUS


def _heights(frame: Quaternion, degrees: float, radius: float) -> tuple[float, float]:
    """The metres that an arc has gained at its highest, and at its end."""
    inward = frame.xform(UP).y * math.copysign(1, degrees)
    rising = frame.xform(FORWARD).y
    whole = math.radians(abs(degrees))
    top = min(math.atan2(rising, -inward) % math.tau, whole)
    highest, last = (radius * (inward * (1 - math.cos(at)) + rising * math.sin(at)) for at in (top, whole))
    return max(highest, last, 0), last


def _loss(degrees: float, radius: float) -> float:
    """In metres of height."""
    return _PULL_LOSS * radius * math.radians(abs(degrees)) * (radius > _HIGH_RADIUS)


def speed_before(frame: Quaternion, degrees: float, radius: float, after: float) -> float:
    """To get over the top of an arc, and to leave it at some speed."""
    highest, last = _heights(frame, degrees, radius)
    over_the_top = _OVER_THE_TOP**2 + 2 * GRAVITY * highest if radius == LOOP_RADIUS else 0
    to_leave = after**2 + 2 * GRAVITY * (last + _loss(degrees, radius))
    return math.sqrt(max(over_the_top, to_leave, SLOWEST**2))


def speed_after(frame: Quaternion, degrees: float, radius: float, before: float) -> float:
    last = _heights(frame, degrees, radius)[1]
    return math.sqrt(max(before**2 - 2 * GRAVITY * (last + _loss(degrees, radius)), SLOWEST**2))


def seconds_of(rolls: list[Roll]) -> float:
    """With the hesitations between them."""
    rates = (_SNAP_RATE if roll.rotation.kind == "snap" else ROLL_RATE for roll in rolls)
    turning = sum(abs(roll.degrees) / rate + _ROLL_EASING for roll, rate in zip(rolls, rates, strict=True))
    return turning + PAUSE * max(len(rolls) - 1, 0)


def acceleration_on(frame: Quaternion, throttle: float, speed: float) -> float:
    idle = -((speed / _DRAG_SPEED) ** 2)
    full = _STATIC_GAIN * (1 - speed / _LEVEL_SPEED)
    return GRAVITY * (idle + (full - idle) * throttle - frame.xform(FORWARD).y)


def speed_before_line(frame: Quaternion, roll_seconds: float, after: float) -> float:
    """For the shortest line that can be judged."""
    seconds = _SHORTEST_LINE + roll_seconds
    middling = after - acceleration_on(frame, 1, after) * seconds / 2
    return max(after - acceleration_on(frame, 1, middling) * seconds, SLOWEST)


def plan_line(move: Move, frame: Quaternion, speed: float, before: LinePlan, height: float) -> LinePlan:
    """The line that leads to a move. `before` is the last move's, and `height` is above the floor."""
    throttle = before.throttle
    match move.lead:
        case "none":
            return LinePlan(0, throttle, speed)
        case "pause":
            return LinePlan(before.metres, throttle, speed)
        case "after":
            metres = before.metres
        case _:
            whole, throttle = _whole_line(move, frame, speed)
            if (sinking := -frame.xform(FORWARD).y) > 0.1:
                whole = max(min(whole, (height - move.dip - _CLEARANCE) / sinking), 0.4 * speed)
            middling = _speed_along(frame, throttle, speed, whole / 2)
            rolling = move.roll_seconds * middling
            metres = whole if move.lead == "line" else max((whole - rolling) / 2, 0.4 * speed)
    return LinePlan(metres, throttle, _speed_along(frame, throttle, speed, metres))


def _whole_line(move: Move, frame: Quaternion, speed: float) -> tuple[float, float]:
    """Its metres, and the throttle."""
    rising = frame.xform(FORWARD).y
    shortest = _SHORTEST_LINE + move.roll_seconds

    def metres_at(throttle: float) -> float:
        gain = acceleration_on(frame, throttle, (speed + move.line_speed) / 2)
        seconds = max((move.line_speed - speed) / gain, shortest) if abs(rising) > 0.1 else shortest
        if rising > 0.1:
            seconds = min(seconds, (0.8 * move.line_speed - speed) / gain)
        return max(speed * seconds + gain * seconds**2 / 2, 0.4 * speed)

    if rising > 0.1:
        after_rolls = speed + acceleration_on(frame, 0, speed) * shortest
        needs_power = isinstance(move.part, Roll) and (
            after_rolls < SLOWEST_ROLL or move.part.rotation.kind == "snap"
        )
        throttle = float(needs_power or metres_at(1) < _LONGEST_CLIMB)
    else:
        throttle = float(
            speed + acceleration_on(frame, 0.5, speed) * shortest < move.line_speed or rising > -0.1
        )
    return metres_at(throttle), throttle


def _speed_along(frame: Quaternion, throttle: float, speed: float, metres: float) -> float:
    end = speed
    for _ in range(2):
        gain = acceleration_on(frame, throttle, (speed + end) / 2)
        end = math.sqrt(max(speed**2 + 2 * gain * metres, 100))
    return end


def is_spent(move: Move, frame: Quaternion, speed: float) -> bool:
    """True where an up line cannot go on, however short it is, as what follows needs the speed."""
    return move.lead != "pause" and frame.xform(FORWARD).y > 0.1 and speed < min(0.72 * move.line_speed, 48)


def metres_of(move: Move, line: LinePlan, speed: float) -> float:
    """A hesitation keeps the line's plan for what comes after the rolls, and has a length of its own."""
    return PAUSE * speed if move.lead == "pause" else line.metres
