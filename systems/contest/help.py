"""The help flies the aircraft the way that the stick says, and minds the throttle and the rudder.

Let go, it holds the line. It flies a spin, a snap or a pivot once the stick has begun it. At its full, it
also stops each pull and each roll where the card has it.
"""

import math
from collections.abc import Generator
from typing import NamedTuple

import esper

from components.autopilot import Task
from components.commands import Commands
from components.contest import Contestant, Cue, Move, Programme, Roll
from components.sequences import Bend, Reversal, Turn
from components.space import FORWARD, TICK, Quaternion, orientation_of, then
from systems.autopilot.cockpit import CannotFlyError, Cockpit
from systems.contest.caller import degrees_of
from systems.contest.hands import ENDLESS, Hands
from systems.contest.moves import frame_after_move
from systems.sequences.geometry import orientation_at
from systems.sequences.offsets import offset_from

#: Shares of the stick's travel at which it counts as moved, and as let go.
_MOVED = 0.3
_LET_GO = 0.15
#: Let go within so many degrees of the end of a move, the full help finishes it.
_FINISHING = 30
#: Let go, the wings settle on the nearest quarter turn, and the nose on the heading, from so many degrees.
_ROLL_CAPTURE = 25
_HEADING_CAPTURE = 20
_LEVEL_CAPTURE = 12

type Flying = Generator[None, None, Quaternion]


class Stick(NamedTuple):
    """Which way it is held. One of the two is 0."""

    pull: int = 0
    left: int = 0


def stick_for(move: Move) -> Stick:
    """What begins a move. One that goes to the left may also go to the right."""
    match move.part:
        case Bend(degrees):
            return Stick(pull=1 if degrees > 0 else -1)
        case Roll(_, degrees) | Turn(_, degrees):
            return Stick(left=1 if degrees > 0 else -1)
        case Reversal("pivot"):
            return Stick(left=1)
    return Stick(pull=1)


def is_flown_for_you(move: Move) -> bool:
    match move.part:
        case Roll(rotation):
            return rotation.kind != "roll"
        case Turn(kind):
            return kind != "turn"
    return not isinstance(move.part, Bend)


class Help:
    def __init__(self, cockpit: Cockpit, contestant: Contestant, programme: Programme) -> None:
        self.cockpit = cockpit
        self.contestant = contestant
        self.programme = programme
        self.hands = Hands(cockpit)
        self.axes = esper.component_for_entity(cockpit.entity, Commands).axes

    def fly(self) -> Task:
        frame = orientation_at(self.programme.plans[self.contestant.due].figure.entry)
        #: A stick that is still held after its move is over does nothing more.
        spent = Stick()
        while True:
            stick = self._stick()
            if any(spent) and not self._holds(spent):
                spent = Stick()
            if any(stick) and stick != spent:
                spent = stick
                try:
                    frame = yield from self._move(stick, frame)
                except CannotFlyError:
                    frame = self._settled()
            self._hold(frame)
            yield

    def _stick(self) -> Stick:
        pull, left = self._deflections()
        if max(abs(pull), abs(left)) < _MOVED:
            return Stick()
        if abs(pull) > abs(left) or (abs(pull) == abs(left) and self._wants_pull()):
            return Stick(pull=1 if pull > 0 else -1)
        return Stick(left=1 if left > 0 else -1)

    def _deflections(self) -> tuple[float, float]:
        return -self.axes["stick_y"], -self.axes["stick_x"] - self.axes["rudder"]

    def _wants_pull(self) -> bool:
        cue = self.contestant.cue
        return cue is None or bool(stick_for(self._move_of(cue)).pull)

    def _holds(self, stick: Stick) -> bool:
        pull, left = self._deflections()
        return pull * stick.pull + left * stick.left > _LET_GO

    def _move_of(self, cue: Cue) -> Move:
        return self.programme.plans[cue.figure].moves[cue.move]

    def _hold(self, frame: Quaternion) -> None:
        cue = self.contestant.cue
        if cue and cue.move:
            self.hands.throttle = cue.throttle
        if (cue and cue.move) or abs(frame.xform(FORWARD).y) > 0.1:
            self.hands.hold(frame)
            return
        plans = self.programme.plans
        following = cue.figure if cue else self.contestant.due + 1
        self.hands.hold_level(frame, plans[min(following, len(plans) - 1)].speed)
        self.hands.throttle = 1

    def _move(self, stick: Stick, frame: Quaternion) -> Flying:
        cue = self.contestant.cue
        if cue and not cue.obstacle:
            move = self._move_of(cue)
            wanted = stick_for(move)
            side = stick.left * wanted.left or 1
            goes_on = cue.done < _FINISHING or side == cue.side
            if stick.pull == wanted.pull and goes_on:
                return (yield from self._called(stick, cue, move, side))
        if stick.pull:
            task = self.hands.bend(Bend(ENDLESS * stick.pull), frame, 0)
        else:
            task = self.hands.roll(frame, ENDLESS * stick.left)
        yield from self._while_held(stick, task)
        return self._settled()

    def _called(self, stick: Stick, cue: Cue, move: Move, side: int) -> Flying:
        end = frame_after_move(cue.frame, move, side)
        done = cue.done * (side == cue.side)
        if is_flown_for_you(move):
            yield from self.hands.fly(move, cue.frame, side=side)
            return end if math.isfinite(degrees_of(move)) else self._settled()
        if self.programme.help == "some":
            yield from self._while_held(stick, self.hands.fly(move, cue.frame, done, side, stops=False))
            return self._settled(move)
        task = self.hands.fly(move, cue.frame, done, side)
        is_over = yield from self._while_held(stick, task)
        now = self.contestant.cue
        if not is_over and now and now[:2] == cue[:2] and abs(degrees_of(move)) - now.done > _FINISHING:
            return self._settled(move)
        yield from task
        return end

    def _while_held(self, stick: Stick, task: Task) -> Generator[None, None, bool]:
        """True if the task has ended first."""
        for _ in task:
            yield
            if not self._holds(stick):
                return False
        return True

    def _settled(self, move: Move | None = None) -> Quaternion:
        """The line that the aircraft is on, tidied where it is nearly square to the box."""
        rolling = orientation_of(roll=self.cockpit.velocity.angular.z * 4 * TICK)
        now = then(rolling, self.cockpit.pose.orientation)
        planes = [(plane, offset_from(plane, now)) for plane in (orientation_of(), orientation_of(90))]
        plane, (yaw, pitch, roll) = min(
            planes, key=lambda found: abs(found[1].yaw) + abs(math.sin(math.radians(found[1].roll)))
        )
        eighths = move and isinstance(move.part, Roll) and move.part.rotation.points == 8
        was_turn = move and isinstance(move.part, Turn)
        tidy_roll = (
            _captured(roll, 180, 90) if was_turn else _captured(roll, 45 if eighths else 90, _ROLL_CAPTURE)
        )
        tidy_yaw = _captured(yaw, 90, _HEADING_CAPTURE)
        level_reach = _LEVEL_CAPTURE + abs(self.cockpit.air.attack) / 2
        tidy_pitch = orientation_of(pitch=_captured(pitch, 180, level_reach))
        return then(then(orientation_of(tidy_yaw, 0, tidy_roll), tidy_pitch), plane)


def _captured(angle: float, step: float, reach: float) -> float:
    nearest = round(angle / step) * step
    return nearest if abs(angle - nearest) <= reach else angle
