"""The deductions for a figure that has been followed to its end."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, median

from components.hud import Message
from components.judging import Deduction
from components.sequences import Bend, Custom, Line, Reversal, Rotation, Turn
from components.space import FORWARD, RIGHT, TICKS_PER_SECOND, UP, Attitude, Vector, wrapped
from systems.judging.rolls import Burst, Stop, spin_stop, stops_of
from systems.judging.shapes import flat_spots_in, progress_round, radii_of
from systems.judging.watching import Flown, HardZeroError, climb_between
from systems.sequences.geometry import slope_of

_DEGREES_PER_POINT = 5
#: A line that is further off than this is another line, and so makes another figure.
_ANOTHER_LINE = 38
#: Points for each factor of e between a loop's greatest and least radius.
_OVAL = 3
#: A whole loop loses a point for ending this share of its radius above or below its start.
_OUT_OF_ROUND = 0.3
#: The points lost where one side of a roll is so many times longer than the other.
_UNEVEN = ((10, 4), (3, 3), (2, 2), (1.4, 1))
#: A line of fewer ticks cannot be seen. One of more, between a half loop and its roll, can.
_SHORTEST_LINE = 6
_LONGEST_LINK = 1.5 * TICKS_PER_SECOND
_LEAST_BANK = 60
#: In metres: the width of a pivot that costs nothing, and each point's worth more; and the least slide.
_PIVOT_WIDTH = 25
_PIVOT_STEP = 8
_LEAST_SLIDE = 3
#: A real aircraft's nose differs by so many degrees from that of a maneuver that is flown exactly.
_ATTACK_ALLOWANCE = 8


def grade(stages: Sequence[Flown]) -> list[Deduction]:
    """An error in heading or bank runs through the whole figure, so only the worst of each is counted."""
    grading = _Grading()
    for before, flown, following in zip([None, *stages], stages, [*stages[1:], None], strict=False):
        match flown.stage:
            case Line() as line:
                grading.line(flown, line, before, following)
            case Bend() as bend:
                grading.bend(flown, bend)
            case Rotation() as spin:
                grading.stops([spin_stop(flown, spin)])
            case Reversal("pivot"):
                grading.pivot(flown)
            case Reversal():
                _check_slide(before or flown, flown)
            case Turn() as turn:
                grading.turn(flown, turn)
            case Custom():
                grading.angle("off_model", fmean(each.yaw for each in flown.offsets) - _ATTACK_ALLOWANCE)
    grading.angle("off_heading", grading.worst_yaw - grading.worst_stop)
    grading.angle("wings_not_level", grading.worst_bank - grading.worst_stop)
    if _is_one_arc(stages):
        raise HardZeroError("wrong_figure")
    if sum(reason.id in ("no_line", "flat_spot") and cost > 1 for reason, cost in grading.deductions) > 2:
        raise HardZeroError("wrong_figure")  # A loop for a square loop, or the other way round.
    return grading.deductions


def _is_one_arc(stages: Sequence[Flown]) -> bool:
    """A figure of arcs that all bend one way is a loop, once the lines between them are left out."""
    inner = stages[1:-1]
    lines = [flown for flown in inner if not isinstance(flown.stage, Bend)]
    ways = {flown.stage.degrees > 0 for flown in inner if isinstance(flown.stage, Bend)}
    return len(ways) == 1 and bool(lines) and all(len(flown.poses) <= _SHORTEST_LINE for flown in lines)


class _Grading:
    def __init__(self) -> None:
        self.deductions: list[Deduction] = []
        self.worst_yaw = 0.0
        self.worst_bank = 0.0
        #: A roll that stops wrongly leaves the wings or the heading wrong, and has paid for that.
        self.worst_stop = 0.0

    def take(self, points: float, reason: str, **values: str | float) -> None:
        if cost := math.floor(2 * points) / 2:
            self.deductions.append(Deduction(Message(reason, **values), cost))

    def angle(self, reason: str, degrees: float, **values: str | float) -> None:
        whole = max(round(degrees), 0)
        if whole > _ANOTHER_LINE and "line" in values:
            raise HardZeroError("wrong_figure")
        self.take(whole / _DEGREES_PER_POINT, reason, degrees=whole, **values)

    def line(self, flown: Flown, line: Line, before: Flown | None, following: Flown | None) -> None:
        bursts = self.stops(stops_of(flown, line.rotations))
        parts = _between_rolls(flown.offsets, bursts)
        if following is None and not bursts:  # By then the path has settled after the pull.
            parts = [parts[0][len(parts[0]) // 2 :]]
        for part, quarters in zip(parts, (0, line.quarters * flown.side), strict=False):
            self._hold(part, 90 * quarters)
        if slope := slope_of(flown.frame):
            self._slope(flown, parts, slope, before)
        elif len(flown.poses) > _SHORTEST_LINE:
            first = len(flown.poses) * 2 // 3 if following is None and not bursts else 0
            climb = climb_between(flown.poses[first], flown.poses[-1])
            where = "level" if bursts or (before and following) else "exit" if before else "entry"
            self.angle("climbs" if climb > 0 else "descends", abs(climb), line=where)
        if len(flown.poses) <= _SHORTEST_LINE and before and not isinstance(before.stage, Rotation):
            self.take(2 if following else 1, "no_line")
        elif bursts and before and following:
            self._centring(flown, bursts, before)
        elif bursts and (before or following):
            link = bursts[0].first if before else len(flown.poses) - bursts[-1].last
            self.take(min(link // _LONGEST_LINK, 3), "line_by_loop")

    def _hold(self, offsets: Sequence[Attitude], roll: float) -> None:
        if len(offsets) > _SHORTEST_LINE:
            self.worst_yaw = max(self.worst_yaw, abs(median(each.yaw for each in offsets)))
            self.worst_bank = max(self.worst_bank, abs(median(wrapped(each.roll - roll) for each in offsets)))

    def _slope(
        self, flown: Flown, parts: Sequence[Sequence[Attitude]], slope: int, before: Flown | None
    ) -> None:
        errors = [median(each.pitch for each in part) for part in parts if len(part) > _SHORTEST_LINE]
        error = max(errors, key=abs, default=0)
        if abs(slope) == 45:
            reason = "steep" if error * flown.frame.xform(UP).y * slope > 0 else "shallow"
        elif before and isinstance(before.stage, Bend):
            reason = "past_vertical" if error * before.stage.degrees > 0 else "shallow"
        else:
            reason = "off_vertical"
        self.angle(reason, abs(error), line="up" if slope > 0 else "down")

    def _centring(self, flown: Flown, bursts: Sequence[Burst], before: Flown) -> None:
        if isinstance(before.stage, Rotation):  # What follows a spin need not be centred.
            return
        along = flown.frame.xform(FORWARD)
        ends = (0, bursts[0].first, bursts[-1].last, -1)
        start, rolling, rolled, end = (flown.poses[at].position.dot(along) for at in ends)
        shorter, longer = sorted((max(rolling - start, 1), max(end - rolled, 1)))
        cost = next((points for ratio, points in _UNEVEN if longer >= ratio * shorter), 0)
        self.take(cost, "roll_early" if rolling - start < end - rolled else "roll_late")

    def stops(self, stops: Iterable[Stop]) -> list[Burst]:
        bursts = []
        for rotation, error, halts, burst in stops:
            bursts.append(burst)
            self.angle("over_rotated" if error > 0 else "under_rotated", abs(error), rotation=rotation.kind)
            self.worst_stop = max(self.worst_stop, abs(error))
            self.take(halts, "roll_halts")
        return bursts

    def bend(self, flown: Flown, bend: Bend) -> None:
        if bursts := self.stops(stops_of(flown, bend.rotations)):
            angles, _ = progress_round(flown, bend)
            middle = (angles[bursts[0].first] + angles[bursts[-1].last]) / 2
            self.angle("roll_off_centre", abs(middle - bend.rolls_at))
        for part in _between_rolls(flown.offsets, bursts):
            for half in (part[: len(part) // 2], part[len(part) // 2 :]):
                self._hold(half, 0)
        if abs(bend.degrees) < 180 or (abs(bend.degrees) == 180 and slope_of(flown.frame) == 90):
            return  # A corner, and the top of a humpty bump, may have any curve.
        for _ in range(0 if bursts else flat_spots_in(flown, bend)):
            self.take(2, "flat_spot")
        radii = radii_of(flown, bend)
        ratio = max(radii) / min(radii)
        self.take(min(_OVAL * math.log(ratio), 5), "not_round", times=round(ratio, 1))
        if abs(bend.degrees) == 360:
            gained = (flown.poses[-1].position - flown.poses[0].position).y
            cost = min(abs(gained) / (_OUT_OF_ROUND * fmean(radii)), 3)
            self.take(cost, "ends_high" if gained > 0 else "ends_low", height=round(abs(gained)))

    def pivot(self, flown: Flown) -> None:
        turning = [at for at, each in enumerate(flown.offsets) if 30 < abs(each.pitch) < 150] or [0]
        self._hold([flown.offsets[at] for at in turning], 0)
        width = abs(_way(flown, turning[0], turning[-1]).dot(flown.frame.xform(RIGHT)))
        self.take(min(max(width - _PIVOT_WIDTH, 0) / _PIVOT_STEP, 6), "wide_pivot", width=round(width))

    def turn(self, flown: Flown, turn: Turn) -> None:
        turned = abs(flown.offsets[-1].yaw)
        banks = [abs(each.roll) for each in flown.offsets if 0.2 < abs(each.yaw) / turned < 0.8]
        if turn.kind == "wingover":
            if max(each.pitch for each in flown.offsets) < 15:
                raise HardZeroError("wrong_figure")
            self.angle("little_bank", 90 - max(banks, default=0))
            return
        climb = max(_climbs(flown), key=abs, default=0)
        self.angle("turn_climbs" if climb > 0 else "turn_descends", abs(climb))
        if turn.kind == "turn":
            self.angle("little_bank", _LEAST_BANK - median(banks or [0]))
            self.angle("bank_varies", max(banks, default=0) - min(banks, default=0))
            return
        if (flown.offsets[-1].roll > 0) != (flown.offsets[-1].yaw > 0):
            raise HardZeroError("wrong_roll")
        halfway = min(flown.offsets, key=lambda each: abs(abs(each.roll) - 180))
        self.angle("roll_off_centre", abs(abs(halfway.yaw) - turned / 2))


def _between_rolls(offsets: Sequence[Attitude], bursts: Sequence[Burst]) -> list[Sequence[Attitude]]:
    """What comes before the first, and after the last."""
    return [offsets[: bursts[0].first], offsets[bursts[-1].last :]] if bursts else [offsets]


def _way(flown: Flown, first: int, last: int) -> Vector:
    return flown.poses[last].position - flown.poses[first].position


def _climbs(flown: Flown) -> Iterator[float]:
    """Over each two seconds."""
    return itertools.starmap(climb_between, itertools.pairwise(flown.poses[:: 2 * TICKS_PER_SECOND]))


def _check_slide(line: Flown, slide: Flown) -> None:
    falling_over = next(at for at, each in enumerate(slide.offsets) if abs(each.pitch) > 35)
    highest = max(pose.position.y for pose in (*line.poses, *slide.poses[: falling_over + 1]))
    if highest - slide.poses[falling_over].position.y < _LEAST_SLIDE:
        raise HardZeroError("no_slide")
