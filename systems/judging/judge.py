"""Watches a whole sequence: waits for each figure, has it followed and graded, and minds the box."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from components.hud import Message
from components.judging import AerobaticBox, Deduction, Mark
from components.motion import Pose
from components.sequences import Custom, Level, SequenceFigure, Turn
from components.space import TICKS_PER_SECOND, attitude_of, wrapped
from systems.judging.following import follow
from systems.judging.grading import grade
from systems.judging.shapes import ideal_path, thinned
from systems.judging.watching import FlightLog, Flown, HardZeroError, Watching
from systems.sequences.geometry import orientation_at
from systems.sequences.stages import frame_after, stages_of

#: Off the total, for a figure that leaves the box by more than the buffer's metres, and for a break.
PENALTY = 10
BUFFER = 50
#: Degrees of climb and of bank. Within the first pair it is level, and beyond the second it is in a figure.
_LEVEL = (20, 15)
_COMMITTED = (27, 80)
#: A turn, or a user's maneuver, may be gentler than any other figure.
_TURN_BANK = 45
_MANEUVER = (15, 30)
#: Between two figures, so many degrees of turn or metres of height make a break.
_BREAK_TURN = 45
_BREAK_HEIGHT = 60
_ENTRY_TICKS = TICKS_PER_SECOND // 2
_RECOVERY_TICKS = TICKS_PER_SECOND


class _Start(NamedTuple):
    #: The place in the flight, the level flight there, and whether a break came first.
    at: int
    level: Level
    after_break: bool


class Judge:
    def __init__(
        self,
        figures: Sequence[SequenceFigure],
        box: AerobaticBox,
        first: int = 0,
        tick: int = 0,
        models: Mapping[str, Sequence[Pose]] | None = None,
        waits: bool = True,
    ) -> None:
        """`tick` is that of the first pose. Unless it `waits`, it gives a zero as soon as it sees one."""
        self.figures = figures
        self.box = box
        #: The index of the figure that is due, and whether that has begun.
        self.due = first
        self.has_begun = False
        self._tick = tick
        self._models = models or {}
        self._waits = waits
        self._flight = FlightLog()
        self._start = _Start(0, Level(), False)
        self._given: list[Mark] = []
        self._watching = self._watch()

    def see(self, pose: Pose) -> list[Mark]:
        """Give it a pose in every tick. It returns the marks that this one has decided."""
        self._flight.poses.append(pose)
        next(self._watching, None)
        given = self._given
        self._given = []
        return given

    def zero(self, reason: str) -> Mark:
        """For the figure that is due, where the flight ends before that does. It watches no further."""
        self._watching = iter(())
        if not self.has_begun:
            self.due += 1
            return Mark(self.due - 1, hard_zero=Message(reason), tick=self._tick + len(self._flight.poses))
        self._flight.at = len(self._flight.poses) - 1
        self._give(Mark(self.due, hard_zero=Message(reason)))
        return self._given.pop()

    def _watch(self) -> Iterator[None]:
        flight = self._flight
        first = self.due
        #: A figure that has just had a zero, which the pilot may yet fly.
        missed = None
        yield from flight.step()
        while self.due < len(self.figures):
            figure = self.figures[self.due]
            start = yield from _await_start(flight, figure)
            self._start = start._replace(after_break=start.after_break and self.due != first)
            self.has_begun = True
            try:
                stages = yield from self._follow(figure)
            except HardZeroError as error:
                missed = yield from self._place_wrong_figure(error, missed)
            else:
                self._give_graded(stages)
                missed = None

    def _follow(self, figure: SequenceFigure) -> Watching[list[Flown]]:
        level = self._start.level
        if level.inverted != figure.entry.inverted:
            raise HardZeroError("wrong_figure")
        self._flight.at = self._start.at
        first = figure.elements[0]
        model = self._models.get(first.name, ()) if isinstance(first, Custom) else ()
        return (yield from follow(self._flight, stages_of(figure), orientation_at(level), model))

    def _place_wrong_figure(
        self, error: HardZeroError, missed: SequenceFigure | None
    ) -> Watching[SequenceFigure | None]:
        """It may be the next figure, or the last one over again. One slip then costs only one zero."""
        flight = self._flight
        figure = self.figures[self.due]
        if self._waits:
            for following in self.figures[self.due + 1 : self.due + 2]:
                with suppress(HardZeroError):
                    stages = yield from self._follow(following)
                    self._given.append(Mark(self.due, hard_zero=Message("left_out"), tick=self._start_tick))
                    self.due += 1
                    self._give_graded(stages)
                    return None
            if missed:
                with suppress(HardZeroError):
                    yield from self._follow(missed)
                    self.has_begun = False
                    return None
            flight.at = len(flight.poses) - 1
            yield from _await_recovery(flight)
        self._give(Mark(self.due, hard_zero=error.reason))
        return figure

    def _give_graded(self, stages: Sequence[Flown]) -> None:
        origin = stages[0].poses[0].position
        is_custom = any(isinstance(flown.stage, Custom) for flown in stages)
        mark = Mark(self.due, ideal=() if is_custom else thinned(ideal_path(stages), origin))
        try:
            _check_directions(self.figures[self.due], self._start.level, stages[-1])
            mark = replace(mark, deductions=tuple(grade(stages)))
        except HardZeroError as error:
            mark = replace(mark, hard_zero=error.reason)
        self._give(mark)

    @property
    def _start_tick(self) -> int:
        return self._tick + self._start.at

    def _give(self, mark: Mark) -> None:
        path = [pose.position for pose in self._flight.poses[self._start.at : self._flight.at + 1]]
        penalties = []
        if self._start.after_break and not self.figures[self.due].begins_part:
            penalties.append(Deduction(Message("break"), PENALTY))
        if max(map(self.box.outside_by, path)) > BUFFER:
            penalties.append(Deduction(Message("box_out"), PENALTY))
        if min(place.y for place in path) < self.box.floor and not mark.hard_zero:
            mark = replace(mark, hard_zero=Message("below_floor"), deductions=())
        flown = thinned(path, path[0])
        self._given.append(replace(mark, penalties=tuple(penalties), tick=self._start_tick, flown=flown))
        self.due += 1
        self.has_begun = False


def _await_start(flight: FlightLog, figure: SequenceFigure) -> Watching[_Start]:
    """Gentle turns, climbs and dives are no figure, and nor is the half roll to the figure's way up."""
    first = figure.elements[0]
    steepest, most_bank = _MANEUVER if isinstance(first, Custom) else _COMMITTED
    if isinstance(first, Turn) and first.kind == "turn":
        most_bank = _TURN_BANK
    height = flight.pose.position.y
    heading = attitude_of(flight.pose.orientation).yaw
    after_break = False
    earliest = max(flight.at - _ENTRY_TICKS, 0)
    start = None
    while True:
        yaw, _, roll = attitude_of(flight.pose.orientation)
        bank = abs(wrapped(roll - 180 * figure.entry.inverted))
        climb = abs(flight.climb)
        if start and (climb > steepest or bank > most_bank):
            return start
        if climb < min(_LEVEL[0], steepest) and bank < _LEVEL[1] and flight.is_steady:
            after_break |= abs(flight.pose.position.y - height) > _BREAK_HEIGHT
            level = Level(round(yaw / 90) * 90 % 360, figure.entry.inverted)
            start = _Start(max(flight.at - _ENTRY_TICKS, earliest), level, after_break)
        else:
            earliest = flight.at + 1
        if abs(wrapped(yaw - heading)) > _BREAK_TURN and climb < steepest and bank < most_bank:
            after_break = True
        yield from flight.step()


def _await_recovery(flight: FlightLog) -> Watching[None]:
    level_ticks = 0
    while level_ticks < _RECOVERY_TICKS:
        yield from flight.step()
        bank = abs(wrapped(2 * attitude_of(flight.pose.orientation).roll)) / 2
        is_level = abs(flight.climb) < _LEVEL[0] and bank < 2 * _LEVEL[1] and abs(flight.rates.x) < 10
        level_ticks = level_ticks + 1 if is_level else 0


def _check_directions(figure: SequenceFigure, entry: Level, last: Flown) -> None:
    """Along the main axis a figure must go the way that the card has it. Across it, either way will do."""
    if isinstance(figure.elements[0], Custom):
        leaving = entry.direction
    else:
        leaving = round(attitude_of(frame_after(last.frame, last.stage, last.side)).yaw)
    flown = (entry.direction, leaving % 360)
    drawn = (figure.entry.direction, figure.exit.direction)
    if flown not in (drawn, (-drawn[0] % 360, -drawn[1] % 360)):
        raise HardZeroError("wrong_way")
