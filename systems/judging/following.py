"""Follows a flight through the stages of one figure, and finds where each begins and ends."""

import math
from collections.abc import Sequence

from components.motion import Pose
from components.sequences import Bend, Custom, Line, Reversal, Rotation, Stage, Turn
from components.space import TICKS_PER_SECOND, Attitude, Quaternion, rotation_between, then
from systems.judging.watching import PITCHING, ROLLING, FlightLog, Flown, HardZeroError, Watching
from systems.sequences.geometry import slope_of
from systems.sequences.offsets import Offset, TurnOffset, offset_from
from systems.sequences.stages import frame_after, steps_of

#: Degrees by which the nose leaves a line: for the next arc to have begun, and for any figure to be lost.
_UNDER_WAY = 22
_ASTRAY = 60
#: An error of this many degrees is a hard zero.
_WRONG = 90
#: A roll that ends further than this from its place has been left out, or is another.
_ROLL_REACH = 60
#: Degrees a second. A slower roll may be only a correction of the wings.
_BRISK_ROLL = 70
#: An arc may end this many degrees short.
_ARC_REACH = 40
#: In ticks: the level line that ends a figure, the longest wait in an arc, and the longest stage.
_EXIT = TICKS_PER_SECOND
_LONGEST_WAIT = 3 * TICKS_PER_SECOND
_LONGEST_STAGE = 45 * TICKS_PER_SECOND


def follow(
    flight: FlightLog, stages: Sequence[Stage], frame: Quaternion, model: Sequence[Pose] = ()
) -> Watching[list[Flown]]:
    """`model` is the exact flight of a user's maneuver, from the origin heading north."""
    flown = []
    for at, stage in enumerate(stages):
        watch = _Watch(flight, stage, frame)
        following = stages[at + 1 :]
        match stage:
            case Line() if at == 0 and following and not stage.rotations:
                done = yield from _entry(watch)
            case Line():
                done = yield from _line(watch, stage, following[0] if following else None)
            case Bend():
                done = yield from _bend(watch, Offset(frame), stage, _runs_on(stage, following))
            case Reversal():
                done = yield from _reversal(watch, stage)
            case Rotation():
                done = yield from _spin(watch, stage)
            case Turn():
                done = yield from _turn(watch, stage)
            case Custom():
                done = yield from _maneuver(watch, model)
        flown.append(done)
        is_custom = isinstance(stage, Custom)
        frame = then(model[-1].orientation, frame) if is_custom else frame_after(frame, stage, done.side)
    return flown


class _Watch:
    """Over one stage."""

    def __init__(self, flight: FlightLog, stage: Stage, frame: Quaternion) -> None:
        self.flight = flight
        self.stage = stage
        self.frame = frame
        self.first = flight.at
        self._offsets: list[Attitude] = []

    @property
    def ticks(self) -> int:
        return self.flight.at - self.first

    def note(self, offset: Attitude) -> Attitude:
        self._offsets.append(offset)
        return offset

    def step(self) -> Watching[None]:
        if self.ticks > _LONGEST_STAGE and not isinstance(self.stage, Custom):
            raise HardZeroError("not_finished")
        yield from self.flight.step()

    def look_back(self) -> None:
        """To where the nose began to move."""
        flight = self.flight
        while flight.at > self.first and not flight.is_steady and abs(flight.rates.z) < _BRISK_ROLL:
            flight.at -= 1

    def flown(self, side: float = 1) -> Flown:
        poses = self.flight.poses[self.first : self.flight.at + 1]
        return Flown(self.stage, self.frame, poses, self._offsets[: len(poses)], -1 if side < 0 else 1)


def _entry(watch: _Watch) -> Watching[Flown]:
    """The watch begins in level flight, a moment before the figure does."""
    offset = Offset(watch.frame)
    watch.note(offset.update(watch.flight.pose.orientation))
    while watch.flight.is_steady:
        yield from watch.step()
        watch.note(offset.update(watch.flight.pose.orientation))
    return watch.flown()


def _line(watch: _Watch, line: Line, following: Stage | None) -> Watching[Flown]:
    flight = watch.flight
    offset = Offset(watch.frame)
    to_roll = sum(abs(degrees) for _, degrees in steps_of(line.rotations))
    rolled = 0.0
    steady_ticks = 0
    level_ticks = []
    #: The least that the nose has been toward the next arc, since the last roll.
    least = math.inf
    while True:
        before = offset.now
        now = watch.note(offset.update(flight.pose.orientation))
        rolled += abs(now.roll - before.roll)
        side = now.roll * line.quarters
        roll_error = abs(abs(now.roll) - 90 * abs(line.quarters))
        is_rolled = roll_error < _ROLL_REACH and rolled > to_roll - _ROLL_REACH
        is_rolling = abs(flight.rates.z) > _BRISK_ROLL
        steady_ticks = steady_ticks + 1 if flight.is_steady else 0
        away = max(abs(now.pitch), abs(now.yaw))
        if is_rolling or not is_rolled:
            least = math.inf
        elif isinstance(following, Bend):
            frame = frame_after(watch.frame, line, -1 if side < 0 else 1)
            onward = offset_from(frame, flight.pose.orientation).pitch * math.copysign(1, following.degrees)
            least = min(least, onward)
            if onward - max(least, 0) > _UNDER_WAY:
                watch.look_back()
                return watch.flown(side)
        elif away > (_ARC_REACH if following else _UNDER_WAY) and not steady_ticks:
            watch.look_back()
            return watch.flown(side)
        if following is None and is_rolled and _has_ended(watch, steady_ticks):
            return watch.flown(side)
        if following is None and is_rolled and abs(flight.rates.z) < ROLLING:
            level_ticks.append(flight.at)
        elif len(level_ticks) > _EXIT / 3 and not is_rolled:  # The next figure begins with a roll.
            flight.at = level_ticks[-1]
            return watch.flown(watch.flown().offsets[-1].roll * line.quarters)
        gave_up = steady_ticks > _LONGEST_WAIT and not slope_of(flight.pose.orientation)
        if away > _ASTRAY or (gave_up and (slope_of(watch.frame) or not is_rolled)):
            raise _line_fault(is_rolled, rolled, to_roll)
        if abs(now.roll) > to_roll + _WRONG:
            raise _line_fault(False, rolled, to_roll)
        yield from watch.step()


def _has_ended(watch: _Watch, steady_ticks: int) -> bool:
    """An unsteady hand must not keep the last line going for ever."""
    settled = steady_ticks > _EXIT / 2 or (watch.ticks > 2 * _EXIT and steady_ticks > _EXIT / 4)
    return settled and watch.ticks >= _EXIT


def _line_fault(is_rolled: bool, rolled: float, to_roll: float) -> HardZeroError:
    if is_rolled:
        return HardZeroError("wrong_figure")
    if not to_roll:
        return HardZeroError("roll_added")
    return HardZeroError("roll_left_out" if rolled < _ROLL_REACH else "wrong_roll")


def _runs_on(bend: Bend, following: Sequence[Stage]) -> bool:
    """Whether a pilot who leaves out the next line is then in the next arc."""
    match following:
        case [Line(rotations=()), Bend(degrees), *_]:
            return degrees * bend.degrees > 0
        case [Line(rotations=())]:
            return True
    return False


def _bend(watch: _Watch, offset: Offset, bend: Bend, runs_on: bool = False) -> Watching[Flown]:
    flight = watch.flight
    way = math.copysign(1, bend.degrees)
    goal = abs(bend.degrees)
    reach = min(_ARC_REACH, goal / 2) * (0.6 if bend.rotations else 1)
    axis = 1 if isinstance(watch.stage, Reversal) and watch.stage.kind == "pivot" else 0
    furthest = 0.0
    furthest_at = flight.at
    while True:
        now = watch.note(offset.update(flight.pose.orientation))
        onward = now.pitch * way
        if onward > furthest + 1:
            furthest = onward
            furthest_at = flight.at
        rates = flight.rates
        is_rolling = abs(rates.z) > _BRISK_ROLL and not axis
        has_stopped = rates[axis] * way * (-1) ** axis < PITCHING
        if onward > goal - reach and (has_stopped or is_rolling):
            return watch.flown()
        if runs_on and onward > goal + _UNDER_WAY + 10:
            flight.at = watch.first + _nearest(watch.flown().offsets, bend.degrees)
            return watch.flown()
        if abs(now.roll) > _WRONG and not bend.rotations:
            raise HardZeroError("roll_added" if furthest > _UNDER_WAY else "wrong_figure")
        turned_back = onward < furthest - _ARC_REACH * (1.5 if bend.rotations else 1)
        waited = flight.at - furthest_at > _LONGEST_WAIT * (2 if bend.rotations else 1)
        if turned_back or waited or onward > goal + _WRONG or abs(now.yaw) > _ASTRAY:
            raise HardZeroError("wrong_figure")
        yield from watch.step()


def _nearest(offsets: Sequence[Attitude], pitch: float) -> int:
    return min(range(len(offsets)), key=lambda at: abs(offsets[at].pitch - pitch))


def _reversal(watch: _Watch, reversal: Reversal) -> Watching[Flown]:
    """Either way round will do, so it first looks ahead to see which it is."""
    flight = watch.flight
    sideways = reversal.kind == "pivot"
    ahead = Offset(watch.frame, sideways)
    while abs(ahead.update(flight.pose.orientation).pitch) < _ARC_REACH:
        if abs(ahead.now.yaw) > _ARC_REACH:
            raise HardZeroError(f"no_{reversal.kind}")
        yield from watch.step()
    flight.at = watch.first
    half_turn = Bend(180 if ahead.now.pitch > 0 else -180)
    return (yield from _bend(watch, Offset(watch.frame, sideways), half_turn))


def _spin(watch: _Watch, spin: Rotation) -> Watching[Flown]:
    """It ends when the rotation has stopped, and the nose has gone down as far as it is going to."""
    flight = watch.flight
    offset = Offset(watch.frame)
    down = 1 if spin.negative else -1
    lowest = 0.0
    lowest_at = flight.at
    has_stopped = False
    while True:
        _, pitch, turned = watch.note(offset.update(flight.pose.orientation))
        if pitch * down > lowest + 0.5 or (abs(flight.rates.z) > ROLLING and not has_stopped):
            lowest = pitch * down
            lowest_at = flight.at
        has_stopped |= abs(turned) > 2 * _WRONG and flight.rates.z * math.copysign(1, turned) < ROLLING
        if has_stopped and (lowest > _WRONG - 2 or flight.at - lowest_at > _EXIT / 3):
            if abs(abs(turned) - 90 * abs(spin.quarters)) >= _WRONG:
                raise HardZeroError("wrong_spin")
            flight.at = lowest_at
            return watch.flown(turned * spin.quarters)
        pulled_out = flight.climb > _ARC_REACH or (lowest > _ARC_REACH and flight.climb > -10)
        if (pulled_out and abs(turned) < _WRONG) or flight.at - lowest_at > _LONGEST_WAIT * 2:
            raise HardZeroError("no_spin")
        yield from watch.step()


def _turn(watch: _Watch, turn: Turn) -> Watching[Flown]:
    flight = watch.flight
    offset = TurnOffset(watch.frame)
    whole_roll = 360 * (turn.kind == "rolling")
    steepest = 80 if turn.kind == "wingover" else 45
    steady_ticks = 0
    while True:
        turned, pitch, roll = watch.note(offset.update(flight.pose.orientation))
        is_level = abs(abs(roll) - whole_roll) < 20 and abs(flight.climb) < 20
        steady_ticks = steady_ticks + 1 if flight.is_steady else 0
        if is_level and abs(flight.rates.z) < ROLLING and abs(turned) > abs(turn.degrees) - _ARC_REACH:
            return watch.flown(turned * turn.degrees)
        gave_up = steady_ticks > _LONGEST_WAIT
        too_far = abs(turned) > abs(turn.degrees) + _WRONG or abs(roll) > whole_roll + 150
        if gave_up or too_far or abs(pitch) > steepest:
            raise HardZeroError("wrong_figure")
        yield from watch.step()


def _maneuver(watch: _Watch, model: Sequence[Pose]) -> Watching[Flown]:
    """It may be flown at any pace. Each offset has the degrees from the model's attitude, as its yaw."""
    flight = watch.flight
    if not model:
        raise HardZeroError("unknown_maneuver")
    ahead = _landmarks(model)
    reached = 0
    reached_at = flight.at
    while True:
        local = then(flight.pose.orientation, watch.frame.conjugate())
        errors = [rotation_between(each, local).length() for each in ahead[reached : reached + 12]]
        if gained := errors.index(min(errors)):
            reached += gained
            reached_at = flight.at
        watch.note(Attitude(min(errors)))
        if reached == len(ahead) - 1 or (reached >= len(ahead) - 4 and flight.is_steady):
            return watch.flown()
        if min(errors) > _WRONG or flight.at - reached_at > len(model) + _LONGEST_WAIT:
            raise HardZeroError("wrong_figure")
        yield from watch.step()


def _landmarks(model: Sequence[Pose]) -> list[Quaternion]:
    """Its attitudes, a few degrees apart."""
    kept = [model[0].orientation]
    for pose in model:
        if rotation_between(kept[-1], pose.orientation).length() > 4:
            kept.append(pose.orientation)
    return kept
