"""The judges' words, and their marks as a replay keeps them."""

import bisect
import math
from typing import Annotated, Any

import esper

from components.contest import Contestant
from components.hud import Message
from components.judging import Deduction, Mark
from components.motion import Clock
from components.replays import Channel, Replayed, Track
from components.space import Triple
from game.files.schema import Between, Length
from game.rounds.replays.values import FARTHEST, Count, Text
from game.rounds.wording import Wording
from systems.judging.shapes import MOST_POINTS
from systems.replays.channels import field_channel
from systems.resources import resource
from systems.sequences.reading import MOST_FIGURES

MARK_MESSAGES = {
    "shallow": "{line} line {degrees}° shallow",
    "steep": "{line} line {degrees}° steep",
    "past_vertical": "{line} line {degrees}° past the vertical",
    "off_vertical": "{line} line {degrees}° off the vertical",
    "climbs": "{line} line climbs {degrees}°",
    "descends": "{line} line descends {degrees}°",
    "turn_climbs": "turn climbs {degrees}°",
    "turn_descends": "turn descends {degrees}°",
    "off_heading": "{degrees}° off heading",
    "wings_not_level": "wings {degrees}° out of true",
    "no_line": "a line is missing",
    "line_by_loop": "a line between the roll and the loop",
    "roll_early": "roll early on its line",
    "roll_late": "roll late on its line",
    "roll_off_centre": "roll {degrees}° off centre",
    "roll_halts": "roll halts on its way",
    "over_rotated": "{rotation} over-rotated {degrees}°",
    "under_rotated": "{rotation} under-rotated {degrees}°",
    "not_round": "loop's radius varies {times:.1f} to 1",
    "flat_spot": "a flat spot in the loop",
    "ends_high": "loop ends {height:length} high",
    "ends_low": "loop ends {height:length} low",
    "wide_pivot": "pivot {width:length} wide",
    "little_bank": "bank {degrees}° too shallow",
    "bank_varies": "bank varies {degrees}°",
    "off_model": "{degrees}° from the maneuver's attitude",
    "wrong_figure": "the wrong figure",
    "left_out": "left out",
    "not_finished": "not finished",
    "wrong_way": "flown the wrong way",
    "roll_left_out": "a roll was left out",
    "roll_added": "a roll was added",
    "wrong_roll": "the wrong roll",
    "no_pause": "no pause in a hesitation roll",
    "no_snap": "a roll in place of a snap",
    "snap_for_roll": "a snap in place of a roll",
    "wrong_snap": "the snap was under the wrong load",
    "no_spin": "no autorotation in the spin",
    "wrong_spin": "the wrong number of turns",
    "no_pivot": "no pivot",
    "no_slide": "no slide backward",
    "unknown_maneuver": "there is no such maneuver",
    "below_floor": "below the floor",
    "crashed_out": "crashed",
    "break": "a break before it",
    "box_out": "outside the box",
}
_WORDING = Wording(MARK_MESSAGES)
_MOST_REASONS = 200

type _Message = tuple[Text, dict[str, Any]]
type _Deductions = Annotated[
    list[tuple[_Message, Annotated[float, Between(0, 1000)]]], Length(most=_MOST_REASONS)
]
type _Path = Annotated[list[Annotated[Triple, Between(-FARTHEST, FARTHEST)]], Length(most=MOST_POINTS)]
type _Index = Annotated[int, Between(0, MOST_FIGURES)]
type _Mark = tuple[_Index, _Deductions, _Message | None, _Deductions, Count, _Path, _Path]


def percent_text(percent: float) -> str:
    return f"{percent:.1f}%"


def reasons_for(mark: Mark, units: str) -> list[tuple[str, str]]:
    """Each with what it cost, the dearest first."""

    def words(message: Message) -> str:
        text = _WORDING.text(message, units)
        return text[:1].upper() + text[1:]

    reasons = [
        (words(reason), f"-{cost:g}") for reason, cost in sorted(mark.deductions, key=lambda one: -one.cost)
    ]
    if mark.hard_zero:
        reasons = [(words(mark.hard_zero), "Zero")]
    return [*reasons, *((words(reason), f"-{cost:g} points") for reason, cost in mark.penalties)]


def _packed(mark: Mark) -> list[Any]:
    def packed(deductions: tuple[Deduction, ...]) -> list[Any]:
        return [[[reason.id, reason.values], cost] for reason, cost in deductions]

    zero = mark.hard_zero and [mark.hard_zero.id, mark.hard_zero.values]
    return [
        mark.figure,
        packed(mark.deductions),
        zero,
        packed(mark.penalties),
        mark.tick,
        mark.flown,
        mark.ideal,
    ]


def _unpacked(row: _Mark) -> Mark:
    def message(stored: _Message) -> Message:
        found = Message(stored[0], **stored[1])
        return found if _WORDING.can_word(found) else Message("wrong_figure")

    def unpacked(stored: list[tuple[_Message, float]]) -> tuple[Deduction, ...]:
        return tuple(Deduction(message(reason), cost) for reason, cost in stored)

    figure, deductions, zero, penalties, tick, flown, ideal = row
    hard_zero = message(zero) if zero else None
    return Mark(
        figure, unpacked(deductions), hard_zero, unpacked(penalties), tick, tuple(flown), tuple(ideal)
    )


def _read_newest(entity: int) -> list[Any]:
    """Those that were given together, so that no mark is noted twice."""
    return [_packed(mark) for mark in esper.component_for_entity(entity, Contestant).newest]


def _write_newest(entity: int, rows: list[_Mark]) -> None:
    contestant = esper.component_for_entity(entity, Contestant)
    contestant.newest = [_unpacked(row) for row in rows]
    contestant.marks = marks_in(esper.component_for_entity(entity, Replayed).track, resource(Clock).ticks)


def marks_in(track: Track, until: float = math.inf) -> list[Mark]:
    """Those of a replay's pilot, by some tick. Where `sim` has begun again, they are the last flight's."""
    marks: list[Mark] = []
    ticks, notes = track.notes.get("marks", ([], []))
    for rows in notes[: bisect.bisect(ticks, until)][-MOST_FIGURES:]:
        marks = [*marks, *map(_unpacked, rows)] if rows else []
    return marks[-MOST_FIGURES:]


MARK_CHANNELS = (
    Channel(
        "marks",
        Contestant,
        _read_newest,
        _write_newest,
        Annotated[list[_Mark], Length(most=MOST_FIGURES)],
        [],
    ),
    field_channel("figure", Contestant, "due", _Index, 0),
)
