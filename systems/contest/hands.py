"""Flies one move through the stick, as the judges want to see it. The autopilot and the help both use it."""

import itertools
import math
from collections.abc import Iterator

import esper

from components.aerobatics import Maneuver
from components.autopilot import Task
from components.contest import Move, Roll
from components.sequences import Bend, Custom, Reversal, Rotation, Turn
from components.space import (
    FORWARD,
    GRAVITY,
    STILL,
    TICK,
    UP,
    Attitude,
    Quaternion,
    Vector,
    attitude_of,
    clamp,
    facing,
    orientation_of,
    then,
)
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.stunts import Pivot, Slide
from systems.aerobatics.timing import begin_whole, release
from systems.autopilot import techniques
from systems.autopilot.cockpit import CannotFlyError, Cockpit
from systems.autopilot.control import hold_attitude, hold_speed, most_roll_rate, set_throttle
from systems.autopilot.following import follow
from systems.autopilot.performing import perform
from systems.autopilot.steering import accelerate
from systems.contest import energy
from systems.contest.autorotation import LONGEST_AUTOROTATION, snap, spin
from systems.resources import resource
from systems.sequences.offsets import Offset, TurnOffset, unwound
from systems.sequences.stages import steps_of

#: Degrees a second, each second, by which a roll starts and stops.
_ROLL_ACCELERATION = 700
#: The seconds by which the aircraft's roll follows the stick.
_ROLL_LAG = 0.05
#: The share of the ailerons' power that a roll uses, which leaves the rest for keeping it true.
_ROLL_SHARE = 0.8
#: In g.
_HARDEST_PULL = 7
_HARDEST_PUSH = 5
#: The share of what is left of an arc, or of a turn, that is flown in a second as it ends.
_EASING_OUT = 3
_TURN_BANK = 72
_ROLLING_TURN_SECONDS = 7
#: The degrees between the nose and the path that do not stall the wing.
_MOST_ASKEW = 15
#: A spin is entered at this many times the stall speed.
_STALLING = 1.15
#: At the top of a pivot or a slide: the throttle, and the sine of the pitch at which the line begins.
_FALLING_THROTTLE = 0.4
_NEARLY_DOWN = -0.98
#: In metres a second. There, rotations take the time that a plan allows them.
_BRISK_SPEED = 60
#: In a loop it corrects its course by no more degrees at a time than the rudder can, to keep the wings true.
_CORRECTED = 2
#: Degrees from the end of a move at which it counts as done.
_DONE = 1.5
#: The degrees of a move that goes on for as long as it is flown.
ENDLESS = 36_000


class Hands:
    def __init__(self, cockpit: Cockpit) -> None:
        self.cockpit = cockpit
        #: For lines and rolls.
        self.throttle = 1.0

    def hold(self, frame: Quaternion, roll_rate: float = 0) -> None:
        """For one tick. A level line is judged by its path, and any other by the aircraft's attitude."""
        if abs(frame.xform(FORWARD).y) < 0.1:
            follow(self.cockpit, frame, Vector(0, 0, roll_rate))
        else:
            hold_attitude(self.cockpit, frame, Vector(0, 0, roll_rate))
        set_throttle(self.cockpit, self.throttle)

    def hold_level(self, frame: Quaternion, speed: float) -> None:
        follow(self.cockpit, frame, STILL)
        hold_speed(self.cockpit, speed)

    def fly(self, move: Move, frame: Quaternion, done: float = 0, side: int = 1, stops: bool = True) -> Task:
        """`frame` is the attitude at the move's start, and `done` the degrees that have been flown since."""
        cockpit = self.cockpit
        beyond = 0 if stops else ENDLESS
        match move.part:
            case Bend() as bend:
                yield from self.bend(bend, frame, move.exit_speed, done, beyond)
            case Roll(Rotation("spin"), degrees):
                yield from self._spin(frame, degrees * side)
            case Roll(Rotation("snap", negative=negative), degrees):
                done, rate = yield from snap(cockpit, frame, degrees * side, negative)
                yield from self.roll(frame, degrees * side, done, rate)
            case Roll(_, degrees):
                yield from self.roll(frame, math.copysign(abs(degrees) + beyond, degrees * side), done)
            case Reversal("pivot"):
                yield from self._reverse(frame, techniques.pivot(cockpit, frame, Pivot(180 * side)))
            case Reversal():
                yield from self._reverse(frame, techniques.slide(cockpit, frame, Slide(-180)))
            case Turn("turn", degrees):
                whole = math.copysign(abs(degrees) + beyond, degrees * side)
                yield from self._turn(frame, whole, move.line_speed, done)
            case Turn("rolling", degrees):
                yield from self._rolling_turn(frame, degrees * side, move.line_speed)
            case Turn(name) | Custom(name):
                yield from self._maneuver(name)

    def roll(self, frame: Quaternion, degrees: float, done: float = 0, rate: float = 0) -> Task:
        for angle, rate_now in self._rolling(degrees, done, rate):
            self.hold(then(orientation_of(roll=angle), frame), rate_now)
            yield

    def _reverse(self, frame: Quaternion, technique: techniques.Technique) -> Task:
        """Once the nose is falling, power would only carry it sideways; and the line is held by attitude."""
        cockpit = self.cockpit
        for _ in technique:
            if cockpit.nose.y < 0:
                cockpit.controls.throttle = min(cockpit.controls.throttle, _FALLING_THROTTLE)
            yield
            if cockpit.nose.y < _NEARLY_DOWN:
                return

    def _spin(self, frame: Quaternion, degrees: float) -> Task:
        """Its path is not yet vertical as it stops, and the nose goes down no faster than that does."""
        cockpit = self.cockpit
        inverted = frame.xform(UP).y < 0
        while cockpit.air.speed > _STALLING * cockpit.stall_speed:
            self.hold_level(frame, 0)
            yield
        rolling = self._rolling(degrees, *(yield from spin(cockpit, frame, degrees, inverted)))
        down = 1 if inverted else -1
        for _ in range(LONGEST_AUTOROTATION):
            course = frame.conjugate().xform(cockpit.course)
            path = math.degrees(math.atan2(course.y, -course.z)) * down
            angle, rate = next(rolling, (degrees, 0))
            line = orientation_of(pitch=min(path + _MOST_ASKEW, 90) * down, roll=angle)
            hold_attitude(cockpit, then(line, frame), Vector(0, 0, rate))
            if path + _MOST_ASKEW > 90 and not rate:
                return
            yield

    def _rolling(self, degrees: float, done: float = 0, rate: float = 0) -> Iterator[tuple[float, float]]:
        """The angle and the rate in each tick."""
        way = math.copysign(1, degrees)
        angle = done + rate * _ROLL_LAG
        while (left := abs(degrees) - angle) > 0:
            fastest = min(energy.ROLL_RATE, _ROLL_SHARE * most_roll_rate(self.cockpit.turning()))
            rate += clamp(fastest - rate, -_ROLL_ACCELERATION * TICK, _ROLL_ACCELERATION * TICK)
            rate = min(rate, math.sqrt(2 * _ROLL_ACCELERATION * left))
            angle += min(rate * TICK, left)
            yield (angle - rate * _ROLL_LAG) * way, rate * way
        yield degrees, 0

    def bend(
        self, bend: Bend, frame: Quaternion, exit_speed: float, done: float = 0, beyond: float = 0
    ) -> Task:
        """It goes on for `beyond` degrees past its end."""
        cockpit = self.cockpit
        way = math.copysign(1, bend.degrees)
        goal = abs(bend.degrees)
        radius = energy.radius_of(bend, frame)
        is_round = energy.is_round(bend, frame)
        ends_level = abs(then(orientation_of(pitch=bend.degrees), frame).xform(FORWARD).y) < 0.1
        nose = Offset(frame, start=Attitude(0, done * way))
        steps = steps_of(bend.rotations) if done < bend.rolls_at else []
        rolling: Iterator[tuple[float, float] | None] = iter(())
        while True:
            pointing = nose.update(cockpit.pose.orientation).pitch * way
            course = frame.conjugate().xform(cockpit.course)
            path = unwound(math.degrees(math.atan2(course.y, -course.z)) * way, pointing)
            if goal + beyond - (path if ends_level else pointing) < _DONE:
                return
            along = then(orientation_of(pitch=path * way), frame)
            rate = self._round_rate(radius) if is_round else self._tightest_rate(along, way)
            rate = min(rate, _EASING_OUT * max(goal + beyond - path, 3))
            needed = energy.speed_before(along, max(goal - path, 0) * way, radius, exit_speed)
            set_throttle(cockpit, (needed - cockpit.air.speed) / 3 + 1)
            if steps and path + rate * self._seconds_for(steps) / 2 >= bend.rolls_at:
                rolling = self._rolling_on_loop(steps, along)
                steps = []
            if rolled := next(rolling, (0.0, 0.0)):
                banked = orientation_of(roll=rolled[0])
                rates = banked.conjugate().xform(Vector(rate * way, 0, 0))
                astray = math.degrees(math.asin(clamp(-course.x, -1, 1)))
                allowed = orientation_of(astray - clamp(astray, -_CORRECTED, _CORRECTED))
                follow(cockpit, then(then(banked, allowed), along), rates + Vector(0, 0, rolled[1]), rates.y)
            yield

    def _seconds_for(self, steps: list[tuple[Rotation, float]]) -> float:
        """At the present speed. Over the top of a loop a roll is slow, and a snap slower still."""
        slowness = _BRISK_SPEED / self.cockpit.air.speed
        usual = energy.seconds_of([Roll(*step) for step in steps])
        has_snap = any(rotation.kind == "snap" for rotation, _ in steps)
        return usual * (slowness**1.5 if has_snap else max(slowness, 1) ** 0.35)

    def _rolling_on_loop(
        self, steps: list[tuple[Rotation, float]], frame: Quaternion
    ) -> Iterator[tuple[float, float] | None]:
        """The angle and the rate in each tick; or None while it has the stick itself, for a snap."""
        reached = 0.0
        for at, (rotation, degrees) in enumerate(steps):
            yield from itertools.repeat((reached, 0.0), round(energy.PAUSE / TICK) if at else 0)
            begun = (0.0, 0.0)
            if rotation.kind == "snap":
                start = then(orientation_of(roll=reached), frame)
                begun = yield from snap(self.cockpit, start, degrees, rotation.negative)
            yield from ((reached + angle, rate) for angle, rate in self._rolling(degrees, *begun))
            reached += degrees

    def _round_rate(self, radius: float) -> float:
        """Degrees a second through the air, for a path that is round over the ground."""
        cockpit = self.cockpit
        return math.degrees(cockpit.velocity.linear.length_squared() / (radius * max(cockpit.air.speed, 1)))

    def _tightest_rate(self, along: Quaternion, way: float) -> float:
        least, most = self.cockpit.lift_range()
        lift = min(most, _HARDEST_PULL * GRAVITY) if way > 0 else min(-least, _HARDEST_PUSH * GRAVITY)
        bending = max(lift - GRAVITY * along.xform(UP).y * way, 0.3 * GRAVITY)
        return math.degrees(bending / max(self.cockpit.air.speed, 15))

    def _turn(self, frame: Quaternion, degrees: float, speed: float, done: float = 0) -> Task:
        cockpit = self.cockpit
        way = math.copysign(1, degrees)
        inverted = frame.xform(UP).y < 0
        offset = TurnOffset(frame, Attitude(done * way))
        while (left := abs(degrees) - offset.update(cockpit.path_frame).yaw * way) > _DONE:
            airspeed = cockpit.air.speed
            lift = 0.95 * cockpit.lift_range()[1]
            hardest = min(GRAVITY * math.tan(math.radians(_TURN_BANK)), math.sqrt(abs(lift**2 - GRAVITY**2)))
            leftward = way * min(math.radians(left) * _EASING_OUT * airspeed, hardest)
            rising = clamp(-2 * cockpit.velocity.linear.y, -GRAVITY, GRAVITY)
            accelerate(cockpit, facing(cockpit.course).xform(Vector(-leftward, rising, 0)), inverted, 200)
            hold_speed(cockpit, speed)
            yield

    def _rolling_turn(self, frame: Quaternion, degrees: float, speed: float) -> Task:
        yaw = attitude_of(frame).yaw
        ticks = round(_ROLLING_TURN_SECONDS / TICK)
        whole_roll = math.copysign(360, degrees)
        for tick in range(1, ticks + 1):
            now = orientation_of(yaw + degrees * tick / ticks, 0, whole_roll * tick / ticks)
            rates = (now.conjugate().xform(UP * degrees) - FORWARD * whole_roll) / _ROLLING_TURN_SECONDS
            follow(self.cockpit, now, rates, rates.y)
            hold_speed(self.cockpit, speed)
            yield

    def _maneuver(self, name: str) -> Task:
        entity = self.cockpit.entity
        if name not in resource(Catalogue).systems:
            raise CannotFlyError("unknown_maneuver")
        system = resource(Catalogue).use(name)
        maneuver = esper.component_for_entity(entity, Maneuver)
        begin_whole(system, maneuver, self.cockpit.pose)
        maneuver.following = name  # So that it neither lingers afterwards, nor stays upside down for ever.
        yield from perform(self.cockpit, system)
        maneuver.following = None
        release(entity)
