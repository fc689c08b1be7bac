"""The caller follows a pilot through each figure, and says what comes next and when."""

import math
from collections.abc import Generator, Iterator

from components.contest import Contestant, Cue, FigurePlan, Move, Programme, Roll
from components.sequences import Bend, Reversal, Turn
from components.space import FORWARD, TICK, Attitude, Quaternion, heading_vector
from systems.autopilot.cockpit import Cockpit
from systems.contest import energy
from systems.contest.energy import LinePlan
from systems.contest.entries import metres_to_start, obstacle_to
from systems.contest.moves import frame_after_move
from systems.contest.planning import GAP_SECONDS
from systems.sequences.geometry import orientation_at
from systems.sequences.offsets import Offset, TurnOffset

#: Degrees: a move has begun after so many, and is over if it stops within so many of its end.
_BEGUN = 14
_REACH = 30
#: Degrees a second.
_STOPPED = 8
#: A figure that has been called is not taken back for this long.
_GRACE_SECONDS = 4
#: Degrees of attack beyond which a spin is on its way, whatever the caller advised.
_STALLED = 17


class _Progress:
    """How far an aircraft has come through a move."""

    def __init__(self, move: Move, frame: Quaternion) -> None:
        self.part = move.part
        self.degrees = degrees_of(move)
        self.done = 0.0
        self.side = 1
        self._rate = 0.0
        self._offset: Offset | TurnOffset
        if isinstance(self.part, Turn):
            self._offset = TurnOffset(frame)
        else:
            self._offset = Offset(frame, sideways=self.part == Reversal("pivot"))

    def update(self, orientation: Quaternion) -> None:
        angle = self._angle(self._offset.update(orientation)) * math.copysign(1, self.degrees)
        if not isinstance(self.part, Bend):
            self.side = -1 if angle < 0 else 1
        self._rate = (angle * self.side - self.done) / TICK
        self.done = angle * self.side

    def _angle(self, offset: Attitude) -> float:
        if not isinstance(self._offset, Offset):
            return offset.yaw
        return offset.roll if isinstance(self.part, Roll) else offset.pitch

    @property
    def is_over(self) -> bool:
        left = abs(self.degrees) - self.done
        reach = min(_REACH, abs(self.degrees) / 2)
        return left < -reach or (left < reach and self._rate < _STOPPED)


def degrees_of(move: Move) -> float:
    """A user's maneuver has none, and is called until the judge has marked it."""
    if isinstance(move.part, Bend | Roll | Turn):
        return move.part.degrees
    return 180 if isinstance(move.part, Reversal) else math.inf


def calls(cockpit: Cockpit, contestant: Contestant, programme: Programme) -> Iterator[Cue | None]:
    """One for each tick. There is none between a figure's last move and its mark."""
    waited = GAP_SECONDS
    while (due := contestant.due) < len(programme.plans):
        figure = _call_figure(cockpit, programme, due, waited)
        while contestant.due == due:
            yield next(figure, None)
        waited = GAP_SECONDS * 0.7


def _call_figure(cockpit: Cockpit, programme: Programme, index: int, waited: float) -> Iterator[Cue]:
    plan = programme.plans[index]
    frame = orientation_at(plan.figure.entry)
    line = LinePlan(0, 1, 0)
    for at, move in enumerate(plan.moves):
        cue = Cue(index, at, frame, cockpit.pose.position, cockpit.air.speed)
        if at:
            line = energy.plan_line(move, frame, cue.speed, line, cue.place.y - programme.box.floor)
            cue, progress = yield from _call_line(cockpit, cue, move, line)
        else:
            cue, progress = yield from _call_entry(cockpit, cue, plan, programme, GAP_SECONDS - waited)
        while not progress.is_over:
            yield cue._replace(wait=0, done=progress.done, side=progress.side)
            progress.update(cockpit.pose.orientation)
        frame = frame_after_move(frame, move, progress.side)


def _call_entry(
    cockpit: Cockpit, cue: Cue, plan: FigurePlan, programme: Programme, seconds: float
) -> Generator[Cue, None, tuple[Cue, _Progress]]:
    ahead = heading_vector(plan.figure.entry.direction)
    progress = _Progress(plan.moves[0], cue.frame)
    is_spin = isinstance(progress.part, Roll) and progress.part.rotation.kind == "spin"
    metres = math.inf
    obstacle = ""
    grace = 0.0
    while obstacle or progress.done < _BEGUN:
        seconds -= TICK
        speed = max(cockpit.velocity.linear.length(), 1)
        is_level = abs(cockpit.course.y) < 0.15
        grace = _GRACE_SECONDS if metres > 0 else grace - TICK
        if is_spin and abs(cockpit.air.attack) > _STALLED and obstacle != "turn_round":
            obstacle, metres = "", 0
        elif obstacle or (is_level and (metres > 0 or grace < 0)):
            obstacle = obstacle_to(cockpit, plan, programme.box)
        if metres > 0 or obstacle:  # Once it has been called, it stays called as the speed changes.
            metres = max(metres_to_start(cockpit, plan), seconds * speed)
        place = cockpit.pose.position + ahead * metres
        cue = cue._replace(place=place, speed=max(plan.speed, speed * (not is_spin)), wait=metres / speed)
        yield cue._replace(obstacle=obstacle)
        if obstacle:
            progress = _Progress(plan.moves[0], cue.frame)
        progress.update(cockpit.pose.orientation)
        if obstacle in ("climb_first", "no_room") and abs(cockpit.course.y) > 0.4:
            obstacle = ""  # It is flown all the same.
    return cue, progress


def _call_line(
    cockpit: Cockpit, cue: Cue, move: Move, line: LinePlan
) -> Generator[Cue, None, tuple[Cue, _Progress]]:
    along = cue.frame.xform(FORWARD)
    end = cue.place + along * energy.metres_of(move, line, cockpit.air.speed)
    progress = _Progress(move, cue.frame)
    least = math.inf
    cue = cue._replace(speed=line.speed, throttle=line.throttle)
    while True:
        progress.update(cockpit.pose.orientation)
        least = min(least, progress.done)
        place = cockpit.pose.position
        metres = 0 if energy.is_spent(move, cue.frame, cockpit.air.speed) else (end - place).dot(along)
        if metres <= 0 or progress.done - max(least, 0) > _BEGUN:
            return cue._replace(place=place), progress
        yield cue._replace(place=place + along * metres, wait=metres / max(cockpit.air.speed, 1))
